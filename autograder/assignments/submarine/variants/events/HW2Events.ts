/** The game's events. */
export const HW2Events = {
  /** The player fired. Data: `src`, the Vec2 where the beam starts. */
  SHOOT_LASER: "SHOOT_LASER",
  /** A beam is burning; fired on every tick that it does. Data: `laser`, its Graphic. */
  FIRING_LASER: "FIRING_LASER",
  /** The laser gained or lost a charge. Data: `curchrg` and `maxchrg`. */
  CHARGE_CHANGE: "CHARGE_CHANGE",
  /** A beam hit a mine. Data: `mineId` and `laserId`. */
  LASER_MINE_COLLISION: "LASER_MINE_COLLISION",
  /** A mine overlaps the player; fired on every tick that it does. Data: `id`, the mine's. */
  PLAYER_MINE_COLLISION: "PLAYER_MINE_COLLISION",
  /** The player caught a bubble. Data: `bubbleId`, and `oxygen`, the air that it gives. */
  PLAYER_BUBBLE_COLLISION: "PLAYER_BUBBLE_COLLISION",
  /** A mine's explosion has ended. Data: `owner`, the mine's id. */
  MINE_EXPLODED: "MINE_EXPLODED",
  /** The player has no health left. No data. */
  DEAD: "DEAD",
  /** A caught bubble has hidden itself. Data: `poppedId`. */
  BUBBLE_POPPED: "bubble:popped",
  /** The player's health changed. Data: `hull` and `fullHull`. */
  HULL_CHANGED: "hud:hull",
  /** The player's air changed. Data: `tank` and `fullTank`. */
  TANK_CHANGED: "hud:tank",
  /** The player's HIT animation has ended. Data: `owner`, the player's id. */
  FLINCH_ENDED: "player:flinch-ended",
  /** The player can be hurt by mines again. No data. */
  SHIELD_DOWN: "player:shield-down",
} as const;
