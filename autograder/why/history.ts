import type { Site } from "../../engine/trace/site";
import { isObject, type TraceEvent, type Value } from "../../engine/trace/step";
import type { Trace } from "../../engine/trace/trace";
import type { FailedRun } from "./failed-run";
import { Flow } from "./flow";
import { NeverPicked } from "./never-picked";
import { OddValues } from "./odd-values";

/** Of a longer play, only the first and the last ticks are read. */
const MAX_EVENTS_AT_EACH_END = { start: 100_000, end: 400_000 };

/** What one site did in the failing play. */
export interface SiteHistory {
  count: number;
  last: TraceEvent;
  /** Every value was the same. */
  isConstant: boolean;
  /** For a write: it gave its variable or property a value that it did not have already. */
  hasChanged: boolean;
  hasJustChanged?: boolean;
  /** For a comparison by size: the last time that its two sides were equal. */
  lastTie?: TraceEvent;
}

/** One reading of a whole trace. */
export class History {
  readonly flow = new Flow();
  readonly odd: OddValues;
  readonly neverPicked = new NeverPicked();
  readonly sites = new Map<Site, SiteHistory>();
  private readonly values = new Map<unknown, Map<string | undefined, Value>>();

  constructor({ trace, tick: lastTick, events }: FailedRun) {
    this.odd = new OddValues(trace.sites);
    for (const tick of ticksToRead(trace)) {
      for (const event of tick === lastTick ? events : trace.at(tick).events) {
        this.flow.add(event);
        this.odd.add(event);
        this.neverPicked.add(event);
        this.add(event);
      }
    }
  }

  private add(event: TraceEvent): void {
    const { site, value, operands } = event;
    let history = this.sites.get(site);
    if (!history)
      this.sites.set(
        site,
        (history = { count: 0, last: event, isConstant: true, hasChanged: false }),
      );
    history.count++;
    history.isConstant &&= Object.is(history.last.value, value);
    history.last = event;
    if (site.kind === "write") history.hasJustChanged = this.changes(event);
    if (history.hasJustChanged) history.hasChanged = true;
    if (
      site.kind === "test" &&
      operands &&
      operands[0] === operands[1] &&
      /^[<>]/.test(site.operator ?? "")
    ) {
      history.lastTie = event;
    }
  }

  private changes({ site, object, key, value, operands }: TraceEvent): boolean {
    if (isObject(object) && object.isForeign)
      return !/^[-+]=/.test(site.operator ?? "") || operands?.[0] !== 0;
    return this.remember(site.variable ?? object, key, value);
  }

  private remember(owner: unknown, key: string | undefined, value: Value): boolean {
    let values = this.values.get(owner);
    if (!values) this.values.set(owner, (values = new Map()));
    const isNew = !values.has(key) || values.get(key) !== value;
    values.set(key, value);
    return isNew;
  }
}

function ticksToRead(trace: Trace): number[] {
  const within = (ticks: number[], max: number): number[] => {
    let size = 0;
    return ticks.filter((tick, at) => (size += trace.sizeOf(tick)) <= max || at === 0);
  };
  const start = within(trace.keptTicks, MAX_EVENTS_AT_EACH_END.start);
  const end = within(trace.keptTicks.toReversed(), MAX_EVENTS_AT_EACH_END.end);
  return [...new Set([...start, ...end.toReversed()])];
}
