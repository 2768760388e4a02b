/** The screen is square. */
export const SCREEN_SIZE = 900;

/** The width of the band that you cannot see, around all four sides of the screen. */
export const PADDING = 64;

/** In pixels a second. */
export const PLAYER_SPEED = 300;
export const MAX_HEALTH = 10;
export const MAX_AIR = 20;

export const BUBBLE_RADIUS = 25;

/** From the submarine's death to the Game Over screen. */
export const GAME_OVER_SECONDS = 3;

/** The width of a full bar in the HUD. */
export const BAR_WIDTH = 205;

export const LASER_CHARGES = 4;
export const RECHARGE_SECONDS = 2.5;
/** How long a beam lasts. */
export const LASER_TICKS = 100;
export const BEAM_HEIGHT = 40;

export const HW2Controls = {
  MOVE_UP: "MOVE_UP",
  MOVE_DOWN: "MOVE_DOWN",
  MOVE_LEFT: "MOVE_LEFT",
  MOVE_RIGHT: "MOVE_RIGHT",
  FIRE: "FIRE",
} as const;

export const HW2Layers = {
  BACKGROUND: "BACKGROUND",
  PRIMARY: "PRIMARY",
  UI: "UI",
} as const;

/** The keys that the two pairs of shaders are loaded under. */
export const HW2Shaders = {
  BUBBLE: "BUBBLE",
  LASER: "LASER",
} as const;
