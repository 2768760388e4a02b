import { changedBy } from "../../engine/trace/changes";
import { startsStep, type Site } from "../../engine/trace/site";
import { isObject, type Step, type TracedObject, type TraceEvent } from "../../engine/trace/step";

/** How far one run of a line is from another that it depends on. */
const [FEEDS, MAY_FEED, LETS_RUN] = [2, 4, 3];
const MAX_DISTANCE = 30;
/** The distance within which one run feeds another directly. */
export const NEAR = FEEDS;

/** One run of one line. */
export interface LineRun {
  site: Site;
  tick: number;
  index: number;
}

/** A run, and how it leads to the failure. */
export interface Reached extends LineRun {
  distance: number;
  /** The run that it led to, one nearer to the failure. */
  next?: LineRun;
  letsRun: boolean;
}

interface History {
  /** The last run that wrote each property. */
  writes: Map<string, number>;
  /** By site, the last run that changed the object in any way. The run that made it is there too. */
  changes: Map<Site, number>;
  /** By statement, the last run that read it from a variable or a property. */
  uses?: Map<Site, number>;
  /** The foreign object that it was last read from, whose methods may change it. */
  owner?: History;
}

/** Which runs of lines depend on which. Runs are numbers, since a play has up to a million. */
export class Flow {
  private readonly sites: Site[] = [];
  private readonly ticks: number[] = [];
  private readonly indexes: number[] = [];
  /** Each run's edges are a linked list: its newest, and then for each edge the one before. */
  private readonly newestEdge: number[] = [];
  private readonly edges = new Triples();

  private readonly variables = new Map<string, number>();
  private readonly histories: History[] = [];
  /** By site, the last runs that handed a word to the kit, as an event's name or a key of its data. */
  private readonly words = new Map<string, Map<Site, number>>();
  private readonly lastAt: number[] = [];
  private lastReturn = -1;
  private runOfStep: number[] = [];

  lastRunAt(site: Site): number | undefined {
    return this.lastAt[site.id];
  }

  /** Only for a step of the last tick that was added. */
  runOf(step: Step): number | undefined {
    return this.runOfStep[step.index];
  }

  lastChangesOf({ number }: TracedObject): number[] {
    return [...(this.histories[number]?.changes.values() ?? [])];
  }

  lastUsesOf({ number }: TracedObject): [statement: Site, run: number][] {
    return [...(this.histories[number]?.uses ?? [])];
  }

  add(event: TraceEvent): void {
    const { site, step, value, object, key = "" } = event;
    const run = startsStep(site) ? this.start(step) : this.runFor(event);
    this.lastAt[site.id] = run;
    if (isObject(value))
      this.histories[value.number] ??= { writes: new Map(), changes: new Map([[site, run]]) };
    if (isObject(value) && site.kind === "read")
      (this.historyOf(value).uses ??= new Map()).set(step.site, run);
    if (site.kind === "return") this.lastReturn = run;
    else if (site.kind === "call") this.call(event, run);
    else if (site.variable && site.kind !== "value") {
      const readsIt = site.kind === "read" || (site.operator ?? "=") !== "=";
      if (readsIt) this.link(run, this.variables.get(site.variable), FEEDS);
      if (site.kind === "write") this.variables.set(site.variable, run);
    } else if (isObject(object)) {
      if (site.kind === "read" || (site.operator ?? "=") !== "=") this.read(event, object, run);
      if (site.kind === "write") {
        this.historyOf(object).writes.set(key, run);
        this.historyOf(object).changes.set(site, run);
      }
    } else if (site.syntax === "ObjectExpression" && isObject(value)) {
      for (const field of site.operands ?? []) {
        if (!field?.name) continue;
        this.historyOf(value).writes.set(field.name, this.lastAt[field.id]);
        this.say(field.name, field, this.lastAt[field.id]);
      }
    }
  }

  /** By site, its run that is nearest to any of `starts`, going back through what they depend on. */
  back(starts: readonly (number | undefined)[], maxDistance = MAX_DISTANCE): Reached[] {
    const { sites, ticks, indexes, edges } = this;
    const isSeen = new Uint8Array(sites.length);
    const reached = new Map<Site, Reached>();
    const lineRun = (run: number): LineRun => ({
      site: sites[run],
      tick: ticks[run],
      index: indexes[run],
    });
    // Of two runs of a line that are equally near, the later one is shown.
    const latestFirst = starts
      .filter((run) => run !== undefined)
      .sort((first, second) => second - first);
    const waiting: number[][] = [latestFirst.flatMap((run) => [run, -1, 0])];
    for (let distance = 0; distance <= maxDistance; distance++) {
      const now = waiting[distance] ?? [];
      for (let at = 0; at < now.length; at += 3) {
        const [run, next] = [now[at], now[at + 1]];
        if (isSeen[run]) continue;
        isSeen[run] = 1;
        const site = sites[run];
        if (!reached.has(site)) {
          const from = next < 0 ? undefined : lineRun(next);
          reached.set(site, {
            ...lineRun(run),
            distance,
            next: from,
            letsRun: now[at + 2] === LETS_RUN,
          });
        }
        for (let edge = this.newestEdge[run]; edge >= 0; edge = edges.data[edge + 2]) {
          const [to, cost] = [edges.data[edge], edges.data[edge + 1]];
          // A line that builds on its own last run, as `x += 1` does, is no farther for that.
          const isFree = sites[to] === site || site.kind === "function";
          const told = site.kind === "function" ? now[at + 2] : cost;
          const leadsTo = isFree ? next : run;
          if (!isSeen[to]) (waiting[distance + (isFree ? 0 : cost)] ??= []).push(to, leadsTo, told);
        }
      }
    }
    return [...reached.values()];
  }

  private start(step: Step): number {
    const { site, caller } = step;
    if (step.index === 0) this.runOfStep = [];
    const run = (this.runOfStep[step.index] = this.newRun(site, step));
    if (site.kind === "function") {
      this.link(run, caller && this.runOfStep[caller.index], LETS_RUN);
      this.lastReturn = -1;
    } else {
      const parent = site.guard?.site ?? site.owner;
      this.link(run, parent && this.lastAt[parent.id], LETS_RUN);
    }
    return run;
  }

  /** Each line of a long statement has a run of its own, which the statement depends on. */
  private runFor({ site, step }: TraceEvent): number {
    const whole = this.runOfStep[step.index];
    if (site.line === step.site.line || step.site.kind === "function") return whole;
    const last = this.sites.length - 1;
    if (last > whole && this.sites[last].line === site.line) return last;
    const run = this.newRun(site, step);
    this.link(whole, run, 0);
    return run;
  }

  private read({ value, key = "" }: TraceEvent, object: TracedObject, run: number): void {
    const history = this.historyOf(object);
    const write = history.writes.get(key);
    this.link(run, write, FEEDS);
    if (isObject(value)) {
      if (object.isForeign && value.isForeign && value !== object)
        this.historyOf(value).owner = history;
      if (write !== undefined || object.kind !== "Array") return;
    }
    if (write === undefined || object.isForeign)
      this.readAll(history, run, write === undefined ? FEEDS : MAY_FEED);
    if (object.isForeign && typeof value === "string") this.hear(value, run);
  }

  private readAll({ changes, owner }: History, run: number, cost: number): void {
    for (const change of changes.values()) this.link(run, change, cost);
    for (const [site, change] of owner?.changes ?? []) {
      if (site.kind === "call") this.link(run, change, MAY_FEED);
    }
  }

  private call(event: TraceEvent, run: number): void {
    const { site, callee, object, operands = [] } = event;
    if (callee && !site.isDiscarded && this.lastReturn >= 0) this.link(run, this.lastReturn, FEEDS);
    const changed = changedBy(event);
    if (callee && !changed && !(isObject(object) && object.isForeign)) return;
    for (const used of [object, ...operands]) {
      if (isObject(used) && used !== changed) this.readAll(this.historyOf(used), run, FEEDS);
    }
    if (changed) this.historyOf(changed).changes.set(site, run);
    if (typeof operands[0] !== "string") return;
    if (site.isDiscarded) this.say(operands[0], site, run);
    else this.hear(operands[0], run);
  }

  private say(word: string, site: Site, run: number): void {
    this.words.set(word, (this.words.get(word) ?? new Map<Site, number>()).set(site, run));
  }

  private hear(word: string, run: number): void {
    for (const said of this.words.get(word)?.values() ?? []) this.link(run, said, FEEDS);
  }

  private historyOf({ number }: TracedObject): History {
    return (this.histories[number] ??= { writes: new Map(), changes: new Map() });
  }

  private newRun(site: Site, { tick, index }: Step): number {
    this.ticks.push(tick);
    this.indexes.push(index);
    this.newestEdge.push(-1);
    return this.sites.push(site) - 1;
  }

  private link(run: number, to: number | undefined, cost: number): void {
    if (to !== undefined && to !== run)
      this.newestEdge[run] = this.edges.push(to, cost, this.newestEdge[run]);
  }
}

class Triples {
  data = new Int32Array(3 * 4096);
  private used = 0;

  /** Returns where they start. */
  push(first: number, second: number, third: number): number {
    if (this.used === this.data.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.data);
      this.data = larger;
    }
    this.data[this.used++] = first;
    this.data[this.used++] = second;
    this.data[this.used++] = third;
    return this.used - 3;
  }
}
