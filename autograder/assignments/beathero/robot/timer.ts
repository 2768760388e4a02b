import { readouts } from "arcade-workbench/checks";
import { LATENCY, ticksIn } from "./limits";

/** A count that starts at no more than this, and is over when the first beat comes, is a lead-in. */
export const MAX_LEAD_IN_COUNT = 10;

/** The numbers that may be the game's timer, the likeliest first. */
export function timersAmong(
  counters: readouts.Counter[],
  firstBeat: number = -Infinity,
): readouts.Countdown[] {
  const isLeadIn = ({ run, zeroTick }: readouts.Countdown): boolean =>
    run[0].value <= MAX_LEAD_IN_COUNT && zeroTick <= firstBeat + ticksIn(1) + LATENCY;
  const merit = (timer: readouts.Countdown): number =>
    (readouts.keepsTime(timer) ? 1e6 : 0) +
    (/time|clock/.test(timer.run[0].label) ? 1e5 : 0) +
    (timer.zeroTick - timer.run[1].tick);
  // Of a text and its shadow, the later one is the text.
  return counters
    .flatMap(readouts.countdownsOf)
    .filter((timer) => !isLeadIn(timer))
    .reverse()
    .sort((one, other) => merit(other) - merit(one));
}
