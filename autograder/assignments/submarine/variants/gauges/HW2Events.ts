/** The game's events. Add as many of your own as you need. */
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
  /** The player caught a bubble. Fired once for all of a tick's catch. Data: `count`. */
  PLAYER_BUBBLE_COLLISION: "PLAYER_BUBBLE_COLLISION",
  /** The health or the air changed. Data: `gauge` ("health" or "air"), `now` and `most`. */
  GAUGE_MOVED: "GAUGE_MOVED",
  /** The player has no health left. No data. */
  DEAD: "DEAD",
} as const;
