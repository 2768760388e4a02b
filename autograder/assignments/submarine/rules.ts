// The handout's numbers: those of the given code, and those that only the student's code has.
import { TICKS_PER_SECOND } from "arcade-workbench/checks";
import { PLAYER_SPEED } from "#student/submarine/given/constants";

export {
  BAR_WIDTH,
  BEAM_HEIGHT,
  BUBBLE_RADIUS,
  GAME_OVER_SECONDS,
  LASER_CHARGES,
  LASER_TICKS,
  MAX_AIR,
  MAX_HEALTH,
  PADDING,
  RECHARGE_SECONDS,
  SCREEN_SIZE as SCREEN,
} from "#student/submarine/given/constants";

export const PLAYER_HALF = 51.2;
export const MINE_HALF = 38.4;
/** Pixels a tick. */
export const PLAYER_STEP = PLAYER_SPEED / TICKS_PER_SECOND;
export const AIR_LOST_PER_SECOND = 1;
/** While there is no air. */
export const HEALTH_LOST_PER_SECOND = 2;
export const MINE_DAMAGE = 1;
export const BUBBLE_AIR = 1;
export const INVINCIBLE_SECONDS = { min: 1, max: 2 };
export const BACK_TO_IDLE_SECONDS = 2;
/** How far a locked submarine's side may be from the edge. */
export const LOCK_TOLERANCE = 2;
export const WAVE = { minAmplitude: 0.004, minWaves: 2, maxWaves: 50 };
