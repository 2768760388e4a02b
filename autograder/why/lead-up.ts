import type { DrawCommand } from "../../engine/core/frame";
import { boundsOf, type Mark } from "../../engine/core/marks";
import { changedBy, drawnBy, objectsBehind } from "../../engine/trace/changes";
import { placeOf, startsStep, type Site } from "../../engine/trace/site";
import { functionName, isObject, stackOf, type TracedObject } from "../../engine/trace/step";
import { show } from "../../engine/trace/values";
import { lineName, onTick, quote, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import { NEAR, type Reached } from "./flow";
import type { History } from "./history";
import type { Signal } from "./weights";

/** A run's weight falls by this for each unit of its distance. */
const FADE = 0.86;
const MAX_CALLERS = 4;

/** Goes back from what was wrong: the crash, or the marked things in the frame. */
export function leadUpClues(run: FailedRun, history: History): Clue[] {
  const { flow } = history;
  const { trace, tick, frame, marks, crash } = run;
  const slice = (signal: Signal, starts: (number | undefined)[], ending: string): Clue[] =>
    sliceClues(signal, starts, history, ending);
  if (crash)
    return [
      ...crashClues(run),
      ...slice("feedsCrash", crashStarts(run, history), "The code stopped right after."),
    ];

  const commands = (frame?.commands ?? []).flatMap((command, at) =>
    marks.some((mark) => isMarked(command, mark)) ? at : [],
  );
  const drawers = commands.flatMap((command) => drawnBy(trace, tick, command) ?? []);
  const objects = new Set(commands.flatMap((command) => objectsBehind(trace, tick, command)));
  // What is marked may have vanished, or never have shown.
  for (const { id } of marks) {
    if (!id) continue;
    const drawn = trace.lastDrawn(id, tick);
    const behind = drawn
      ? objectsBehind(trace, drawn.tick, drawn.command)
      : [trace.objectWithId(id)];
    for (const object of behind) if (object) objects.add(object);
  }
  const uses = [...objects].flatMap((object) => flow.lastUsesOf(object));
  const deciders = new Set(
    trace.sites.flatMap(({ syntax, guard }) =>
      syntax === "ExpressionStatement" &&
      guard?.when &&
      guard.site.statement?.syntax === "IfStatement"
        ? guard.site.statement
        : [],
    ),
  );
  const decisions = uses.flatMap(([statement, use]) => (deciders.has(statement) ? use : []));
  const changes = [...withParts(objects, run)].flatMap((object) => flow.lastChangesOf(object));
  const effects = run.events.filter((event) => changedBy(event) ?? event.step.drew);
  return [
    ...slice(
      "feedsCulprit",
      [...drawers.map((step) => flow.runOf(step)), ...changes],
      "That is part of what the check saw.",
    ),
    ...flow
      .back(decisions, NEAR)
      .map((reached) =>
        clueOf(
          "decidesOnCulprit",
          reached,
          history,
          "That was a decision about what the check saw.",
        ),
      ),
    ...uses.map(([place]): Clue => ({ signal: "usesCulprit", place })),
    ...slice(
      "feedsFrame",
      effects.map(({ step }) => flow.runOf(step)),
      "That is when the check failed.",
    ),
  ];
}

/** A clue for each line that these runs depend on. */
export function sliceClues(
  signal: Signal,
  starts: (number | undefined)[],
  history: History,
  ending: string,
): Clue[] {
  return history.flow.back(starts).map((reached) => clueOf(signal, reached, history, ending));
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

function crashStarts({ trace, tick, setup }: FailedRun, { flow }: History): (number | undefined)[] {
  const { lastStep, events } = trace.at(tick);
  if (!trace.fault || !lastStep) return [];
  // What refused a value was not traced, so whatever changed anything may have made that value.
  const isStudents = Object.hasOwn(setup.files, trace.fault.location?.file ?? "");
  const changes = isStudents ? [] : events.filter(changedBy).map(({ step }) => step);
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
  return [
    { signal: "crash", place, at, reason: `The code stopped here. ${crash.message}${path}` },
    ...callers.map((step, index): Clue => {
      const reason = `This call led to the error at ${lineName(place, step.site)}.`;
      return { signal: "caller", place: step.site, at: step, strength: 1 / (index + 1), reason };
    }),
  ];
}

/** `ending` is the sentence for a run that the failure rests on directly. */
export function clueOf(signal: Signal, reached: Reached, history: History, ending: string): Clue {
  const { site, distance, next, letsRun, tick, index } = reached;
  const did = `${deedOf(site, history, reached) ?? "This ran"} ${onTick(tick)}`;
  let reason = `${did}. ${ending}`;
  if (next && placeOf(next.site) !== placeOf(site)) {
    const later = lineName(next.site, site);
    reason = letsRun ? `${did}, which let ${later} run.` : `${did}, and ${later} then used that.`;
  }
  return {
    signal,
    place: site,
    strength: FADE ** distance,
    reason: reason.trim(),
    at: { tick, index },
  };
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
  if (last?.drew) return "This drew on the screen";
  if (statement.kind === "function" && !deed?.site.object && deed?.site.kind !== "return")
    return undefined;
  if (!deed) {
    const test = events.findLast(({ site }) => site.isWhole);
    const call = events.findLast(
      ({ site }) => site.kind === "call" && site.name && site.syntax !== "NewExpression",
    );
    if (call && !test) return `This called ${call.site.name}`;
    return test && isThatRun ? `${quote(test.site)} was ${Boolean(test.value)}` : undefined;
  }
  const { site, value } = deed;
  const isTelling = !isObject(value) || deed.preview !== undefined;
  const shown = isThatRun && isTelling ? show(value, deed) : undefined;
  if (site.kind === "return") return shown ? `This gave back ${shown}` : "This gave the result";
  if (site.kind === "write") return `This set ${quote(site)}${shown ? ` to ${shown}` : ""}`;
  const target = isObject(deed.object) ? site.object : site.operands?.[0];
  return `This called ${site.name}${target && target.text !== "this" ? ` on ${quote(target)}` : ""}`;
}
