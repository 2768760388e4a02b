// Spans of time that the robot and its checks share, in ticks.
import { TICKS_PER_SECOND } from "arcade-workbench/checks";
import { LINGER_SECONDS } from "../rules";

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** How long a game may take to react to a key. */
export const LATENCY = 3;
/** The handout's limits, with room for counting from the tick before or after. */
export const MIN_LINGER = ticksIn(LINGER_SECONDS.least) - 2;
export const MAX_LINGER = ticksIn(LINGER_SECONDS.most) + LATENCY + 1;
/** A game may add the points only when the beat disappears, or count them up. */
export const SCORE_LAG = ticksIn(1.25);
/** Room for a "3, 2, 1, go", or for a page of instructions that goes by itself. */
export const MAX_LEAD_IN = ticksIn(15);
/** With no sign of life for this long, a game is over. */
export const QUIET = ticksIn(8);
