// The handout's numbers. The checks keep their own copy, since they may not import student code.
export const SCREEN = 900;
export const PADDING = 64;
export const PLAYER_HALF = 51.2;
export const MINE_HALF = 38.4;
export const BUBBLE_RADIUS = 25;
/** Pixels a tick. */
export const PLAYER_STEP = 5;
export const MAX_HEALTH = 10;
export const MAX_AIR = 20;
export const MINE_POOL = 15;
export const BUBBLE_POOL = 10;
/** The width of a full bar in the HUD. */
export const BAR_WIDTH = 205;
export const LASER_CHARGES = 4;
export const LASER_TICKS = 100;
