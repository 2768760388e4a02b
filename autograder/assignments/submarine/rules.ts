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
export const AIR_LOST_PER_SECOND = 1;
/** While there is no air. */
export const HEALTH_LOST_PER_SECOND = 2;
export const MINE_DAMAGE = 1;
export const BUBBLE_AIR = 1;
export const INVINCIBLE_SECONDS = { min: 1, max: 2 };
export const BACK_TO_IDLE_SECONDS = 2;
export const GAME_OVER_SECONDS = 3;
/** How far a locked submarine's side may be from the edge. */
export const LOCK_TOLERANCE = 2;
/** The width of a full bar in the HUD. */
export const BAR_WIDTH = 205;
export const LASER_CHARGES = 4;
export const RECHARGE_SECONDS = 2.5;
export const LASER_TICKS = 100;
export const BEAM_HEIGHT = 40;
export const WAVE = { minAmplitude: 0.004, minWaves: 2, maxWaves: 50 };
