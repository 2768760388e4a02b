import type { DrawCommand } from "../../engine/core/frame";
import { boundsOf, type Mark } from "../../engine/core/marks";
import { changedBy, drawnBy, objectsBehind } from "../../engine/trace/changes";
import { startsStep, type Site } from "../../engine/trace/site";
import { functionName, isObject, stackOf, type TracedObject } from "../../engine/trace/step";
import { show } from "../../engine/trace/values";
import { lineName, onTick, quote, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import type { Reached } from "./flow";
import type { History } from "./history";
import type { Signal } from "./weights";

/** A run's weight falls by this for each unit of its distance. */
const FADE = 0.86;
const MAX_CALLERS = 4;

/** Goes back from what was wrong: the crash, or the marked things in the frame. */
export function leadUpClues(run: FailedRun, history: History): Clue[] {
  const { flow } = history;
  const { trace, tick, frame, marks, crash } = run;
  const slice = (signal: Signal, starts: (number | undefined)[], end: string): Clue[] =>
    sliceClues(signal, starts, history, end);
  if (crash)
    return [...crashClues(run), ...slice("feedsCrash", crashStarts(run, history), "the error")];

  const commands = (frame?.commands ?? []).flatMap((command, at) =>
    marks.some((mark) => isMarked(command, mark)) ? at : [],
  );
  const drawers = commands.flatMap((command) => drawnBy(trace, tick, command) ?? []);
  const objects = new Set(commands.flatMap((command) => objectsBehind(trace, tick, command)));
  for (const { id } of marks) {
    const hidden = id === undefined ? undefined : trace.objectWithId(id);
    if (hidden) objects.add(hidden);
  }
  const changes = [...withParts(objects, run)].flatMap((object) => flow.lastChangesOf(object));
  const effects = trace.at(tick).events.filter((event) => changedBy(event) ?? event.step.drew);
  return [
    ...slice(
      "feedsCulprit",
      [...drawers.map((step) => flow.runOf(step)), ...changes],
      "what was wrong",
    ),
    ...slice(
      "feedsFrame",
      effects.map(({ step }) => flow.runOf(step)),
      "the failure",
    ),
  ];
}

/** A clue for each line that these runs depend on. `end` names what they led to. */
export function sliceClues(
  signal: Signal,
  starts: (number | undefined)[],
  history: History,
  end: string,
): Clue[] {
  return history.flow.back(starts).map((reached) => clueOf(signal, reached, history, end));
}

/** What was first odd on the very tick of the failure is seldom chance. */
export function oddJustBefore({ tick }: FailedRun, odd: Clue[]): Clue[] {
  return odd.flatMap(({ place, at }) =>
    at?.tick === tick ? { signal: "oddJustBefore", place } : [],
  );
}

function isMarked(command: DrawCommand, mark: Mark): boolean {
  if (mark.id) return mark.id === command.id;
  const { x, y, width, height } = boundsOf(mark);
  const isInside =
    command.x >= x && command.x <= x + width && command.y >= y && command.y <= y + height;
  if (command.kind === "text") return isInside;
  return command.x === x && command.y === y && command.width === width;
}

/** A sprite's place is often an object of its own. */
function withParts(objects: Set<TracedObject>, { trace, tick }: FailedRun): Set<TracedObject> {
  const all = new Set(objects);
  for (const { site, object, value } of [tick - 1, tick].flatMap((one) => trace.at(one).events)) {
    if (site.kind === "read" && isObject(object) && objects.has(object) && isObject(value))
      all.add(value);
  }
  return all;
}

function crashStarts({ trace, tick }: FailedRun, { flow }: History): (number | undefined)[] {
  const { lastStep, events } = trace.at(tick);
  if (!trace.fault || !lastStep) return [];
  // A rig that refuses a value is not traced, so whatever changed anything may have made that value.
  const changes = trace.fault.location ? [] : events.filter(changedBy).map(({ step }) => step);
  return [lastStep, ...changes].map((step) => flow.runOf(step));
}

function crashClues({ crash, trace, tick, setup }: FailedRun): Clue[] {
  const place = crash?.location;
  if (!crash || !place || !Object.hasOwn(setup.files, place.file)) return [];
  const { steps, lastStep } = trace.at(tick);
  const at =
    steps.findLast(
      ({ site }) =>
        site.file === place.file &&
        site.line <= place.line &&
        place.line <= site.endLine &&
        site.kind === "statement",
    ) ?? lastStep;
  const callers = (at ? stackOf(at) : [])
    .slice(1, MAX_CALLERS + 1)
    .filter((step, index, all) => all.findIndex(({ site }) => site === step.site) === index);
  const names = callers.map(
    ({ site }) => `${functionName(site) || "the top of the file"} (${lineName(site, place)})`,
  );
  const path = names.length > 0 ? ` It was called from ${names.join(", from ")}.` : "";
  const [message] = crash.message.split("\nLook at ");
  return [
    { signal: "crash", place, at, reason: `The code stopped here. ${message}${path}` },
    ...callers.map((step, index): Clue => {
      const reason = `This call led to the error at ${lineName(place, step.site)}.`;
      return { signal: "caller", place: step.site, at: step, strength: 1 / (index + 1), reason };
    }),
  ];
}

export function clueOf(signal: Signal, reached: Reached, history: History, end: string): Clue {
  const { site, distance, next, letsRun, tick, index } = reached;
  const leadsTo = next ? lineName(next.site, site) : "";
  const did = deedOf(site, history, reached);
  let reason = `${did ?? "This ran"} ${onTick(tick)}, the last time before ${end}.`;
  if (next && letsRun)
    reason = `This is what let ${leadsTo} run ${onTick(next.tick)}, on the way to ${end}.`;
  else if (next)
    reason = `${did ?? "This ran"} ${onTick(tick)}. From there, ${leadsTo} led to ${end}.`;
  return { signal, place: site, strength: FADE ** distance, reason, at: { tick, index } };
}

/** "This set `x` to 5", with the value only if it is of that very run. */
export function deedOf(
  statement: Site,
  { sites }: History,
  at?: Pick<Reached, "tick" | "index">,
): string | undefined {
  const last = sites.get(startsStep(statement) ? statement : (statement.statement ?? statement))
    ?.last.step;
  const events = last?.events.filter(({ site }) => site.line === statement.line) ?? [];
  const isThatRun = !at || (last?.tick === at.tick && last.index === at.index);
  const deed = events.findLast((event) => /write|return/.test(event.site.kind) || changedBy(event));
  if (last?.drew) return "This drew";
  if (statement.kind === "function" && !deed?.site.object && deed?.site.kind !== "return")
    return undefined;
  if (!deed) {
    const test = events.findLast(({ site }) => site.isWhole);
    return test && isThatRun ? `${quote(test.site)} was ${Boolean(test.value)}` : undefined;
  }
  const { site, value } = deed;
  const shown = isThatRun ? show(value, deed) : undefined;
  if (site.kind === "return") return shown ? `This gave back ${shown}` : "This gave the result";
  if (site.kind === "write") return `This set ${quote(site)}${shown ? ` to ${shown}` : ""}`;
  const target = isObject(deed.object) ? site.object : site.operands?.[0];
  return target && `This changed ${quote(target)}`;
}
