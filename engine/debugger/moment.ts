import type { Location } from "../core/fault";
import type { Frame } from "../core/frame";
import { startsStep, type Site } from "../trace/site";
import {
  functionName,
  stackOf,
  type Position,
  type PrintedLine,
  type Step,
  type TraceEvent,
} from "../trace/step";
import type { Trace } from "../trace/trace";
import { valuesOf, type ShownValue } from "../trace/values";
import type { Annotations, LineValue, Span } from "./annotations";

/** A line of code, and one run of it. */
export type Run = Location & Position;

/** All that a view shows of one step. It is plain data, made in the Worker. */
export interface Moment extends Position {
  stepCount: number;
  /** The tick ran too many lines for the rest to be kept. */
  isCut: boolean;
  /** The step, and then the calls that wait for it. Empty if no line ran on this tick. */
  stack: (Run & { name: string })[];
  /** The step's own. Those that are numbers or true or false can be plotted. */
  values: (LineValue & { canPlot: boolean })[];
  annotations: Annotations;
  /** The last lines printed, up to and with the step. */
  printed: PrintedLine[];
  /** What the tick drew, where that is at hand. */
  frame?: Frame;
  /** What stopped the code on this step. */
  fault?: string;
}

const MAX_LINES_WITH_VALUES = 8;
const MAX_VALUES_PER_LINE = 2;
const CONSTANT_NAME = /^[A-Z][A-Z\d_]+$/;
const MAX_STEPS_LOOKED_BACK = 2000;
const MAX_VALUES = 8;
const MAX_PRINTED_LINES = 10;

export function momentOf(trace: Trace, { tick, index }: Position): Moment {
  const { steps, isCut, lastStep } = trace.at(tick);
  const step = steps.at(index);
  const isLast = tick === trace.lastTick && step === lastStep && !isCut;
  return {
    ...{ tick, index, stepCount: steps.length, isCut },
    stack: (step ? stackOf(step) : []).map((one) => ({
      ...runOf(one),
      name: functionName(one.site),
    })),
    values: (step ? shownValuesOf(step) : []).map((value) => ({
      ...lineValueOf(value),
      canPlot: ["number", "boolean"].includes(typeof value.event.value),
    })),
    annotations: {
      current: step && { ...spanOf(step.site), line: step.site.line },
      dimmed: skippedSites(trace, steps, step).map(spanOf),
      values: step ? valuesLeadingTo(step, steps) : [],
    },
    printed: trace.printed
      .filter((line) => line.tick < tick || (line.tick === tick && (line.index ?? 0) <= index))
      .slice(-MAX_PRINTED_LINES),
    fault: isLast ? trace.fault?.message : undefined,
  };
}

export function runOf({ tick, index, site: { file, line } }: Step): Run {
  return { tick, index, file, line };
}

export function shownValuesOf(step: Step): ShownValue[] {
  return valuesOf(step).slice(-MAX_VALUES);
}

/** What did not run on the tick. In the step's own function, it is what did not run in this call. */
function skippedSites(trace: Trace, steps: readonly Step[], step?: Step): Site[] {
  const ran = new Set(steps.map(({ site }) => site));
  const call = step ? stepsOfCall(step, steps) : [];
  const ranInCall = new Set(call.map(({ site }) => site));
  return trace.sites.filter((site) => {
    const { kind, owner } = site;
    if (!startsStep(site) || (owner && !ran.has(owner))) return false;
    const isInCall = kind === "statement" && owner !== undefined && owner === call.at(0)?.site;
    return !(isInCall ? ranInCall : ran).has(site);
  });
}

/** From the function's header to its end, with the calls that it makes. None at the top of a file. */
function stepsOfCall({ site, index, depth }: Step, steps: readonly Step[]): Step[] {
  if (site.kind !== "function" && !site.owner) return [];
  const startsCall = (one: Step): boolean => one.depth === depth && one.site.kind === "function";
  const first = steps.findLastIndex((one) => one.index <= index && startsCall(one));
  const end = steps.findIndex((one) => one.index > index && (one.depth < depth || startsCall(one)));
  return steps.slice(first, end < 0 ? undefined : end);
}

/** Beside the last few lines that this call ran, up to the step. Constants and repeats are left out. */
function valuesLeadingTo(step: Step, steps: readonly Step[]): LineValue[] {
  const byLine = new Map<number, TraceEvent[]>();
  const seen = new Set<Site>();
  const first = Math.max(0, step.index - MAX_STEPS_LOOKED_BACK);
  for (let at = step.index; at >= first && byLine.size < MAX_LINES_WITH_VALUES; at--) {
    const { site, depth, events } = steps[at];
    if (depth < step.depth) break;
    if (depth > step.depth) continue;
    // A line below the step's ran on an earlier turn of a loop.
    if (site.file === step.site.file && site.from <= step.site.from && !seen.has(site)) {
      seen.add(site);
      for (const event of events.toReversed()) {
        byLine.set(event.site.line, [event, ...(byLine.get(event.site.line) ?? [])]);
      }
    }
    if (site.kind === "function") break;
  }
  const told = new Set<string>();
  return [...byLine.values()].toReversed().flatMap((events) => {
    const isCurrent = events.some((event) => event.step === step);
    const telling = valuesOf({ events }).filter(({ name, shown, isWritten, event }) => {
      if (/^an? (?!array)/.test(shown)) return false;
      if (isWritten || event.site.kind !== "read") return true;
      return !CONSTANT_NAME.test(name) && (isCurrent || !told.has(`${name} ${shown}`));
    });
    // What a line works out and then stores or returns is one value, not two.
    const kept = telling
      .filter(({ shown }, at) => shown !== telling.at(at + 1)?.shown)
      .slice(-MAX_VALUES_PER_LINE);
    for (const { name, shown } of kept) told.add(`${name} ${shown}`);
    return kept.map(lineValueOf);
  });
}

function lineValueOf({ name, shown, isWritten, event: { site } }: ShownValue): LineValue {
  const role = isWritten
    ? "written"
    : site.kind === "test"
      ? "test"
      : site.kind === "return"
        ? "result"
        : "read";
  const brief =
    site.kind === "call" && site.name && site.operands?.length ? `${site.name}(…)` : name;
  return { file: site.file, line: site.line, name: brief, shown, role };
}

function spanOf({ file, from, to }: Site): Span {
  return { file, from, to };
}
