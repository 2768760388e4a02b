import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { Counter, Reading } from "./counters";

export interface Timer {
  counter: Counter;
  /** Its readings for as long as it counted down. */
  run: Reading[];
  /** How much it falls in a second. */
  rate: number;
  /** When it read 0, or would have. */
  zeroTick: number;
  /** Whether it got as far as its last second. */
  ranOut: boolean;
}

/** Room for a "3, 2, 1, go". */
export const LEAD_IN_TICKS = 4 * TICKS_PER_SECOND;
/** A timer that rounds down shows 0 for the whole of the last second. */
export const LAST_SECOND_TICKS = TICKS_PER_SECOND + 15;

export function keepsTime({ rate }: Timer): boolean {
  return Math.abs(rate - 1) < 0.1;
}

/** The number that is most like a countdown. */
export function findTimer(counters: Counter[]): Timer | undefined {
  const merit = (timer: Timer): number =>
    (keepsTime(timer) ? 1e6 : 0) +
    (/time|sec|clock/.test(timer.counter.first.label) ? 1e5 : 0) +
    (timer.run[timer.run.length - 1].tick - timer.run[1].tick);
  return counters.flatMap(asTimer).sort((one, other) => merit(other) - merit(one))[0];
}

function asTimer(counter: Counter): Timer[] {
  if (counter.readings.length < 4 || counter.first.value <= 0) return [];
  const { changes } = counter;
  const dropAt = (at: number): number => changes[at - 1].value - changes[at].value;
  // A leap is another number that has taken the timer's place, such as the final score.
  const breaks = (at: number): boolean => dropAt(at) < 0 || dropAt(at) > 3 + 3 * dropAt(1);
  const end = changes.findIndex((_, at) => at > 0 && breaks(at));
  const run = end < 0 ? changes : changes.slice(0, end);
  if (run.length < 4) return [];
  // The first second may be a short one, and so may the last.
  const [early, late, last] = [run[1], run[run.length - 2], run[run.length - 1]];
  const rate = ((early.value - late.value) / (late.tick - early.tick)) * TICKS_PER_SECOND;
  const zeroTick =
    run.find(({ value }) => value <= 0)?.tick ??
    Math.round(last.tick + (last.value / rate) * TICKS_PER_SECOND);
  return [{ counter, run, rate, zeroTick, ranOut: last.value <= 1 }];
}

/** When the game ends, as far as can be told on tick `now`. A timer that has stalled has ended it. */
export function endOf({ run, zeroTick, ranOut, counter }: Timer, now: number): number {
  const { tick } = run[run.length - 1];
  if (ranOut) return counter.lastSeen < now ? Math.min(zeroTick, counter.lastSeen) : zeroTick;
  return now - tick > 2.5 * TICKS_PER_SECOND ? tick : zeroTick;
}
