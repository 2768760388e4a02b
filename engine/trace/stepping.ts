import type { Location } from "../core/fault";
import { placeOf } from "./site";
import type { Step } from "./step";
import type { Trace } from "./trace";

/** "line" goes into calls, "over" stays out of them, and "out" leaves the function. */
export type Stride = "line" | "over" | "out" | "tick";

/**
 * The step after or before `from`, or undefined at that end of the trace. By tick, it is the same
 * statement where that ran too, so that its values can be watched as they change.
 */
export function move(
  trace: Trace,
  from: Pick<Step, "tick" | "index">,
  stride: Stride,
  direction: 1 | -1,
): Step | undefined {
  const { steps } = trace.at(from.tick);
  const start = steps.at(from.index);
  const depth = start?.depth ?? 0;
  const maxDepth = { line: Infinity, over: depth, out: depth - 1, tick: -1 }[stride];
  for (let at = from.index + direction; at >= 0 && at < steps.length; at += direction) {
    if (steps[at].depth <= maxDepth) return steps[at];
  }
  for (let tick = from.tick + direction; tick >= 0 && tick <= trace.lastTick; tick += direction) {
    const next = trace.at(tick).steps;
    if (next.length === 0) continue;
    if (stride === "tick") return next.find(({ site }) => site === start?.site) ?? next[0];
    if (direction === 1) return next[0];
    return next.findLast((step) => step.depth <= Math.max(0, maxDepth));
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

/** The lines of a file that ran on a tick. */
export function linesRun(trace: Trace, tick: number, file: string): Set<number> {
  const { events } = trace.at(tick);
  return new Set(events.flatMap(({ site }) => (site.file === file ? site.line : [])));
}
