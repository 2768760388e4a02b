import { isObject, type Step, type TraceEvent, type Value } from "./step";

const MAX_SHOWN_LENGTH = 60;

export interface ShownValue {
  /** As written, such as "this.rect.x". */
  name: string;
  shown: string;
  isWritten: boolean;
  /** Its `site` and `object` are what `Trace.valuesOf` takes. */
  event: TraceEvent;
}

/** A value as a student would write it. */
export function show(value: Value, { preview, length }: Partial<TraceEvent> = {}): string {
  if (typeof value === "number") return String(+value.toFixed(Math.abs(value) < 1 ? 4 : 2));
  if (typeof value === "string") return shortened(JSON.stringify(value));
  if (!isObject(value)) return String(value);
  if (preview) return shortened(preview);
  if (length !== undefined) return `an array of ${length}`;
  const kind = /^(?:Object|Function|Array)$/.test(value.kind)
    ? value.kind.toLowerCase()
    : value.kind;
  return `${/^[aeio]/i.test(kind) ? "an" : "a"} ${kind}`;
}

/** What is worth showing beside a step: each value once, and no mere way to another, as `this` is. */
export function valuesOf({ events }: Pick<Step, "events">): ShownValue[] {
  const ways = new Set(
    events.flatMap(({ site }) => (site.kind === "call" ? [] : (site.object ?? []))),
  );
  const values = new Map<string, ShownValue>();
  for (const event of events) {
    const { site, value } = event;
    const isWritten = site.kind === "write";
    if (ways.has(site) || site.syntax === "ThisExpression") continue;
    if (site.kind === "test" && !site.isWhole) continue;
    if (site.kind === "value" && /^Object/.test(site.syntax)) continue;
    if (site.syntax === "ArrayExpression" && site.kind === "value" && !event.preview) continue;
    if (site.kind === "call" && site.isDiscarded && !event.isFresh) continue;
    if (site.kind === "read" && isObject(value) && value.kind === "Function") continue;
    // A kit's bundle of functions, such as `Input`, holds nothing to look at.
    if (site.kind === "read" && /^\{\w+: a function/.test(event.preview ?? "")) continue;
    const shown = show(value, event);
    if (shown === site.text.replace(/ /g, "") || shown === site.text) continue;
    values.set(`${isWritten} ${site.text}`, { name: site.text, shown, isWritten, event });
  }
  return [...values.values()];
}

export function shortened(text: string, length = MAX_SHOWN_LENGTH): string {
  return text.length > length ? `${text.slice(0, length - 3)}...` : text;
}
