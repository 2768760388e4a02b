import * as records from "../core/trace-records";
import type { Site } from "./site";
import {
  isObject,
  type Step,
  type TracedObject,
  type TracedTick,
  type TraceEvent,
  type Value,
} from "./step";

export interface Tables {
  sites: readonly Site[];
  strings: string[];
  objects: TracedObject[];
}

/** The records of one action. */
export interface Chunk {
  heads: Int32Array;
  payloads: Float64Array;
  /** How many objects had been seen before it. */
  objectsBefore: number;
}

export function valueOf(tag: number, payload: number, { strings, objects }: Tables): Value {
  if (tag === records.NUMBER) return payload;
  if (tag === records.OBJECT) return objects[payload];
  if (tag === records.STRING) return strings[payload];
  if (tag === records.BOOLEAN) return payload === 1;
  return tag === records.NULL ? null : undefined;
}

/** The value that a write left. Its record has that of the expression, which for `i++` is the old one. */
export function written({ operator }: Site, value: Value): Value {
  if (operator !== "++" && operator !== "--") return value;
  return Number(value) + (operator === "++" ? 1 : -1);
}

export function decodeTick(tick: number, chunks: readonly Chunk[], tables: Tables): TracedTick {
  const traced: TracedTick = { steps: [], events: [], printed: [], isCut: false };
  for (const chunk of chunks) decodeChunk(tick, chunk, tables, traced);
  return traced;
}

function decodeChunk(tick: number, chunk: Chunk, tables: Tables, traced: TracedTick): void {
  const { heads, payloads } = chunk;
  const { steps, events } = traced;
  const latest: Value[] = [];
  const operand = (site: Site | undefined): Value =>
    site && (site.kind === "constant" ? site.constant : latest[site.id]);
  /** The first step of each call that is under way. */
  const calls: Step[] = [];
  let step: Step | undefined;
  let [callee, preview, length]: [Step?, string?, number?] = [];
  let seen = chunk.objectsBefore;

  for (let at = 0; at < heads.length; at++) {
    const [head, payload] = [heads[at], payloads[at]];
    if (head < 0) {
      if (head === records.PREVIEW) preview = tables.strings[payload];
      else if (head === records.LENGTH) length = payload;
      else if (head === records.CUT) traced.isCut = true;
      else if (head === records.PRINTED)
        traced.printed.push({
          text: tables.strings[payload] ?? "",
          step: at < records.MAX_RECORDS_PER_TICK ? step : undefined,
        });
      else if (step && head === records.DRAWN) (step.drew ??= []).push(payload);
      else if (step && head === records.SOUNDED) step.madeSound = true;
      continue;
    }
    const tag = head % records.TAG_COUNT;
    const site = tables.sites[(head - tag) / records.TAG_COUNT];
    if (tag === records.LEAVE) {
      const ended = calls.findLastIndex((one) => one.site === site);
      if (ended >= 0) step = (callee = calls.splice(ended)[0]).caller;
    } else if (tag === records.NO_VALUE) {
      const caller: Step | undefined = site.kind === "function" ? step : calls.at(-1)?.caller;
      step = {
        tick,
        index: steps.length,
        site,
        caller,
        depth: caller ? caller.depth + 1 : 0,
        events: [],
      };
      if (site.kind === "function") calls.push(step);
      steps.push((traced.lastStep = step));
      events.push({ site, step, value: undefined });
      callee = undefined;
    } else if (step) {
      const value = (latest[site.id] = valueOf(tag, payload, tables));
      const event: TraceEvent = { site, step, value: written(site, value), preview, length };
      if (site.object) {
        event.object = operand(site.object);
        event.key = site.name ?? keyOf(operand(site.key));
      }
      if (site.operands) event.operands = site.operands.map(operand);
      if (site.kind === "call") {
        event.callee = callee;
        event.isFresh = isObject(value) && value.number >= seen;
        callee = undefined;
      }
      if (isObject(value) && value.number >= seen) seen = value.number + 1;
      preview = length = undefined;
      step.events.push(event);
      events.push(event);
      traced.lastStep = step;
    }
  }
}

function keyOf(key: Value): string {
  return isObject(key) ? `[object ${key.kind}]` : String(key);
}
