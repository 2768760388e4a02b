import type { Location, Problem } from "../core/fault";
import type { Frame } from "../core/frame";
import * as records from "../core/trace-records";
import { decodeTick, valueOf, written, type Chunk, type Tables } from "./decode";
import { startsStep, type Site } from "./site";
import type { PrintedLine, TracedObject, TracedTick, Value } from "./step";

/** At 12 bytes each. Past this, the oldest ticks are dropped, but for those at the very start. */
const MAX_KEPT_RECORDS = 4_000_000;
const RECORDS_KEPT_FROM_THE_START = 200_000;
const MAX_PRINTED_LINES = 10_000;
const MAX_DECODED_TICKS = 4;

/** What a play did, line by line. It stays packed, and a tick is unpacked when it is asked for. */
export class Trace {
  lastTick = 0;
  /** What ended the play, on its last tick. */
  fault?: Problem;
  /** The latest lines, in order. */
  readonly printed: PrintedLine[] = [];

  private readonly tables: Tables;
  private readonly chunks = new Map<number, Chunk[]>();
  private readonly decoded = new Map<number, TracedTick>();
  private readonly drawIds = new Map<number, number[]>();
  private readonly drawn = new Map<number, TracedObject>();
  /** By site: the ticks on which it started a step, as the first and last of each unbroken run. */
  private readonly runs: number[][] = [];
  private readonly ticksWithSteps: number[] = [];
  private keptRecords = 0;
  private oldestDroppable = Infinity;

  constructor(readonly sites: readonly Site[]) {
    this.tables = { sites, strings: [], objects: [] };
  }

  /** The ticks that `at` can show, in order. */
  get keptTicks(): number[] {
    return [...this.chunks.keys()];
  }

  /** The number of records that are kept of a tick. */
  sizeOf(tick: number): number {
    return (this.chunks.get(tick) ?? []).reduce((sum, { heads }) => sum + heads.length, 0);
  }

  /** Has no steps for a tick that is not kept. */
  at(tick: number): TracedTick {
    const traced =
      this.decoded.get(tick) ?? decodeTick(tick, this.chunks.get(tick) ?? [], this.tables);
    if (this.decoded.size >= MAX_DECODED_TICKS && !this.decoded.has(tick)) this.decoded.clear();
    this.decoded.set(tick, traced);
    return traced;
  }

  /** Every tick, kept or not, on which a statement or a function that starts on the line ran. */
  ticksOf({ file, line }: Location): number[] {
    const ticks = new Set<number>();
    for (const site of this.sites.filter((one) => one.file === file && one.line === line)) {
      const runs = this.runs[(startsStep(site) ? site : (site.statement ?? site)).id] ?? [];
      for (let at = 0; at < runs.length; at += 2) {
        for (let tick = runs[at]; tick <= runs[at + 1]; tick++) ticks.add(tick);
      }
    }
    return [...ticks].sort((first, second) => first - second);
  }

  /** The nearest tick after or before `from` on which any line ran, kept or not. */
  nextTickWithSteps(from: number, direction: 1 | -1): number | undefined {
    const ticks = this.ticksWithSteps;
    return direction === 1 ? ticks.find((it) => it > from) : ticks.findLast((it) => it < from);
  }

  /** The last value at a site on each kept tick: of just one object's property, if `of` is given. */
  valuesOf(site: Site, of?: TracedObject): { tick: number; value: Value }[] {
    const values = new Map<number, Value>();
    for (const [tick, chunks] of this.chunks) {
      let owner = -1;
      for (const { heads, payloads } of chunks) {
        for (let at = 0; at < heads.length; at++) {
          const tag = heads[at] % records.TAG_COUNT;
          const id = (heads[at] - tag) / records.TAG_COUNT;
          if (heads[at] < 0) continue;
          if (id === site.object?.id) owner = payloads[at];
          if (id !== site.id || (of && owner !== of.number)) continue;
          values.set(tick, written(site, valueOf(tag, payloads[at], this.tables)));
        }
      }
    }
    return [...values].map(([tick, value]) => ({ tick, value }));
  }

  /** The object whose id a command of that tick's frame carries, where the kit gave it one. */
  objectDrawnAs(tick: number, command: number): TracedObject | undefined {
    return this.drawn.get(this.drawIds.get(tick)?.[command] ?? 0);
  }

  /** The last command with this id, on or before a tick. */
  lastDrawn(id: number, tick: number): { tick: number; command: number } | undefined {
    const found = [...this.drawIds].findLast(([at, ids]) => at <= tick && ids.includes(id));
    return found && { tick: found[0], command: found[1].indexOf(id) };
  }

  objectWithId(id: number): TracedObject | undefined {
    return this.drawn.get(id);
  }

  addFrame({ tick, commands }: Frame): void {
    this.drawIds.set(
      tick,
      commands.map(({ id }) => id),
    );
    this.keptRecords += commands.length;
  }

  /** Takes in what one action recorded. */
  add(tick: number, data: Float64Array): void {
    const chunk = this.absorb(tick, data);
    this.lastTick = tick;
    this.decoded.delete(tick);
    const chunks = this.chunks.get(tick) ?? [];
    this.chunks.set(tick, chunks);
    chunks.push(chunk);
    this.keptRecords += chunk.heads.length;
    if (this.keptRecords > RECORDS_KEPT_FROM_THE_START) {
      this.oldestDroppable = Math.min(this.oldestDroppable, tick + 1);
    }
    while (this.keptRecords > MAX_KEPT_RECORDS && this.oldestDroppable < tick) {
      this.drop(this.oldestDroppable++);
    }
    // A rig may make any number of calls between two ticks.
    while (this.keptRecords > MAX_KEPT_RECORDS && chunks.length > 1) {
      this.keptRecords -= chunks.shift()?.heads.length ?? 0;
    }
    this.printed.splice(0, this.printed.length - MAX_PRINTED_LINES);
  }

  private drop(tick: number): void {
    for (const { heads } of this.chunks.get(tick) ?? []) this.keptRecords -= heads.length;
    this.keptRecords -= this.drawIds.get(tick)?.length ?? 0;
    for (const byTick of [this.chunks, this.decoded, this.drawIds]) byTick.delete(tick);
  }

  /** Moves what outlasts a tick into the tables, and leaves out any record that makes no sense. */
  private absorb(tick: number, data: Float64Array): Chunk {
    const { sites, strings, objects } = this.tables;
    const [heads, payloads] = [new Int32Array(data.length / 2), new Float64Array(data.length / 2)];
    const objectsBefore = objects.length;
    let [kept, hasPrinted] = [0, false];
    for (let at = 0; at + 1 < data.length; at += 2) {
      const head = data[at] | 0;
      const payload = data[at + 1];
      if (head === records.NEW_STRING) {
        const codes = data.subarray(at + 2, at + 2 + 2 * payload).filter((_, index) => index % 2);
        strings.push(String.fromCharCode(...codes));
        at += 2 * codes.length;
      } else if (head === records.NEW_OBJECT || head === records.NEW_FOREIGN_OBJECT) {
        const isForeign = head === records.NEW_FOREIGN_OBJECT;
        objects.push({ kind: strings[payload], isForeign, number: objects.length });
      } else if (head === records.IDENTITY) {
        at += 2;
        if (objects[payload])
          this.drawn.set((objects[payload].drawId = data[at + 1]), objects[payload]);
      } else if (head < sites.length * records.TAG_COUNT) {
        if (head >= 0 && head % records.TAG_COUNT === 0)
          this.noteRun(head / records.TAG_COUNT, tick);
        hasPrinted ||= head === records.PRINTED;
        heads[kept] = head;
        payloads[kept++] = payload;
      }
    }
    const chunk = {
      heads: heads.subarray(0, kept),
      payloads: payloads.subarray(0, kept),
      objectsBefore,
    };
    if (hasPrinted) this.notePrinted(tick, chunk);
    return chunk;
  }

  private noteRun(site: number, tick: number): void {
    if (this.ticksWithSteps.at(-1) !== tick) this.ticksWithSteps.push(tick);
    const runs = (this.runs[site] ??= []);
    if (runs.length > 0 && runs[runs.length - 1] >= tick - 1) runs[runs.length - 1] = tick;
    else runs.push(tick, tick);
  }

  private notePrinted(tick: number, chunk: Chunk): void {
    const stepsBefore = (this.chunks.get(tick) ?? []).reduce(
      (sum, { heads }) =>
        sum + heads.filter((head) => head >= 0 && head % records.TAG_COUNT === 0).length,
      0,
    );
    for (const { text, step } of decodeTick(tick, [chunk], this.tables).printed) {
      const place = step && {
        file: step.site.file,
        line: step.site.line,
        index: stepsBefore + step.index,
      };
      this.printed.push({ tick, text, ...place });
    }
  }
}
