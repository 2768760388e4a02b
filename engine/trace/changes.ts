import { isObject, type Step, type TracedObject, type TraceEvent } from "./step";
import type { Trace } from "./trace";

const MAX_TICKS_SEARCHED = 600;
const MAX_LINES = 5;
const PLACE_KEY = /pos|rect|center|box/i;

/**
 * The objects that an event may have changed. The kit is not traced, so a call of its counts where
 * its result is of no use: it was made for its effect, on its own object or else its first argument.
 */
export function changedBy(event: TraceEvent): TracedObject | undefined {
  const { site, object, value, operands } = event;
  if (site.kind === "write") return isObject(object) ? object : undefined;
  if (site.kind !== "call" || event.step.drew || site.syntax === "NewExpression") return undefined;
  const target = isObject(object) ? object : operands?.[0];
  if (!isObject(target) || (event.callee && !target.isForeign)) return undefined;
  return value === target || (site.isDiscarded && !event.isFresh) ? target : undefined;
}

/** The step that drew a command of a tick's frame. None where the kit or a given file drew it. */
export function drawnBy(trace: Trace, tick: number, command: number): Step | undefined {
  return trace.at(tick).steps.find(({ drew }) => drew?.includes(command));
}

/** The objects that a command was drawn from. */
export function objectsBehind(trace: Trace, tick: number, command: number): TracedObject[] {
  const call = drawnBy(trace, tick, command)?.events.findLast(({ site }) => site.kind === "call");
  const known = trace.objectDrawnAs(tick, command);
  return known ? [known] : (call?.operands ?? []).filter(isObject);
}

/** The last run of each line that changed the sprite of a command, or its place, the latest first. */
export function lastChanges(trace: Trace, tick: number, command: number): Step[] {
  const objects = new Set(objectsBehind(trace, tick, command));
  const owners = new Set(ownersIn(trace.at(0).events, objects));
  const changes = changesTo(objects, owners, { trace, tick });
  const isComplete = [...owners].every((owner) => objects.has(owner));
  return isComplete
    ? changes
    : changesTo(new Set([...objects, ...owners]), owners, { trace, tick });
}

/** A given class moves its own rect in lines that are not traced, so a call of its methods counts. */
function ownersIn(events: TraceEvent[], places: Set<TracedObject>): TracedObject[] {
  return events.flatMap(({ site, object, key = "", value }) => {
    const isPlace =
      site.kind === "read" && isObject(value) && places.has(value) && PLACE_KEY.test(key);
    return isPlace && isObject(object) && object.isForeign ? [object] : [];
  });
}

/** Adds to `objects` the places that they hold, and to `owners` those that hold them. */
function changesTo(
  objects: Set<TracedObject>,
  owners: Set<TracedObject>,
  { trace, tick }: { trace: Trace; tick: number },
): Step[] {
  const changes = new Map<number, Step>();
  const first = Math.max(0, tick - MAX_TICKS_SEARCHED);
  for (let at = tick; at >= first && objects.size > 0 && changes.size < MAX_LINES; at--) {
    const { events } = trace.at(at);
    for (const { site, object, key = "", value } of events) {
      const isPart = site.kind === "read" && isObject(object) && objects.has(object);
      if (isPart && isObject(value) && PLACE_KEY.test(key)) objects.add(value);
    }
    for (const owner of ownersIn(events, objects)) owners.add(owner);
    for (const event of events.toReversed()) {
      const changed = changedBy(event);
      const { id } = event.step.site;
      if (changed && objects.has(changed) && !changes.has(id)) changes.set(id, event.step);
    }
  }
  return [...changes.values()].slice(0, MAX_LINES);
}
