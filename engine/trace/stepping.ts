import type { Location } from "../core/fault";
import { placeOf } from "./site";
import type { Step } from "./step";
import type { Trace } from "./trace";

/** "line" goes into calls, "over" stays out of them, and "out" leaves the function. */
export type Stride = "line" | "over" | "out" | "tick";

/** The step after or before the one at `index`, among those of a tick. */
export function moveWithinTick(
  steps: readonly Step[],
  index: number,
  stride: Exclude<Stride, "tick">,
  direction: 1 | -1,
): Step | undefined {
  const depth = steps.at(index)?.depth ?? 0;
  const maxDepth = { line: Infinity, over: depth, out: depth - 1 }[stride];
  for (let at = index + direction; at >= 0 && at < steps.length; at += direction) {
    if (steps[at].depth <= maxDepth) return steps[at];
  }
  return undefined;
}

/** The last run of a line on or before a tick. */
export function lastRunOf(trace: Trace, place: Location, tick: number): Step | undefined {
  const ran = trace.ticksOf(place).findLast((one) => one <= tick);
  const isThere = ({ site }: Pick<Step, "site">): boolean => placeOf(site) === placeOf(place);
  if (ran === undefined) return undefined;
  return trace.at(ran).steps.findLast((step) => isThere(step) || step.events.some(isThere));
}
