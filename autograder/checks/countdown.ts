import { TICKS_PER_SECOND } from "../../engine/core/clock";
import type { Counter, Reading } from "./counters";
import { clockValue } from "./numbers";
import { median } from "./statistics";

/** A number that counts down. */
export interface Countdown {
  counter: Counter;
  /** Its readings for as long as it counted down. Their values are seconds, if it keeps time. */
  run: Reading[];
  /** How much it falls in a second. */
  rate: number;
  /** When it read 0, or would have. */
  zeroTick: number;
  /** Whether it got as far as its last second. */
  ranOut: boolean;
}

export const RATE_TOLERANCE = 0.1;
/** A timer that rounds down shows 0 for the whole of the last second. */
export const LAST_SECOND_TICKS = TICKS_PER_SECOND + 15;
const MIN_DROPS = 3;
/** A longer drop is another number that has taken the timer's place. */
const MAX_USUAL_DROPS = 6;
/** After 0, the seconds of a clock that is drawn in several texts go on from one of these. */
const WRAPS = [9, 59, 60];
/** A countdown that has not changed for this many seconds of its own has stopped. */
const STALL_SECONDS = 2.5;

/** The ways to read a time in seconds. "29:50" may be minutes and seconds, or hundredths. */
const SPELLINGS: ((reading: Reading) => number)[] = [
  ({ value }) => value,
  ...[100, 60, 10, 1000].map(
    (perSecond) =>
      ({ value, fields }: Reading) =>
        fields.length < 2
          ? value
          : clockValue(fields.slice(0, -1)) + fields[fields.length - 1] / perSecond,
  ),
  ({ value }) => value / 1000,
];

export function keepsTime({ rate }: Countdown): boolean {
  return Math.abs(rate - 1) <= RATE_TOLERANCE;
}

/** One for each time that the counter counted down, in the spelling that keeps time if one does. */
export function countdownsOf(counter: Counter): Countdown[] {
  if (counter.changes.length <= MIN_DROPS) return [];
  let plain: Countdown[] | undefined;
  for (const secondsOf of SPELLINGS) {
    const changes = plain
      ? counter.changes.map((reading) => ({ ...reading, value: secondsOf(reading) }))
      : counter.changes;
    const found = splitAtRestarts(changes).flatMap((run) => asCountdown(counter, run));
    if (found.some(keepsTime)) return found;
    plain ??= found;
    // Only a clock, or a number in the thousands, has another spelling.
    if (!counter.changes.some(({ fields, value }) => fields.length > 1 || value >= 1000)) break;
  }
  return plain ?? [];
}

/** When it ends, as far as can be told on tick `now`. One that has stalled has ended. */
export function endOf({ run, rate, zeroTick, ranOut, counter }: Countdown, now: number): number {
  const { tick } = run[run.length - 1];
  if (ranOut) return counter.lastSeen < now ? Math.min(zeroTick, counter.lastSeen) : zeroTick;
  return now - tick > (STALL_SECONDS * TICKS_PER_SECOND) / Math.min(1, rate) ? tick : zeroTick;
}

/** A rise in mid-count is extra time. One from the last second begins something else. */
function splitAtRestarts(changes: Reading[]): Reading[][] {
  const runs: Reading[][] = [];
  changes.forEach((reading, at) => {
    const before = changes[at - 1]?.value ?? -Infinity;
    const wraps = before === 0 && WRAPS.includes(reading.value);
    if (before <= 1 && reading.value > before && !wraps) runs.push([]);
    runs[runs.length - 1].push(reading);
  });
  return runs;
}

function asCountdown(counter: Counter, changes: Reading[]): Countdown[] {
  const steps = changes.slice(1).map(({ value }, at) => changes[at].value - value);
  const drops = steps.filter((step) => step > 0);
  if (drops.length < MIN_DROPS || 2 * drops.length <= steps.length) return [];
  const longest = MAX_USUAL_DROPS * Math.max(1, median(drops));
  const run = changes.slice(0, steps.findLastIndex((step) => step > 0 && step <= longest) + 2);
  const [last, rate] = [run[run.length - 1], rateOf(run)];
  if (!(rate > 0) || run.every(({ value }) => value <= 0)) return [];
  const zeroTick =
    run[run.findLastIndex(({ value }) => value > 0) + 1]?.tick ??
    Math.round(last.tick + (last.value / rate) * TICKS_PER_SECOND);
  return [{ counter, run, rate, zeroTick, ranOut: last.value <= 1 }];
}

/** Second by second, so that a pause or a bonus does not count. The first may be a short one. */
function rateOf(run: Reading[]): number {
  const between = (early: Reading, late: Reading): number =>
    ((early.value - late.value) / (late.tick - early.tick)) * TICKS_PER_SECOND;
  const rates: number[] = [];
  let early = run[1];
  for (const late of run.slice(2)) {
    if (late.tick - early.tick < TICKS_PER_SECOND) continue;
    rates.push(between(early, late));
    early = late;
  }
  return rates.length > 0 ? median(rates) : between(run[1], run[run.length - 1]);
}
