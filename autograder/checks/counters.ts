import type { TextCommand } from "../../engine/core/frame";
import { numbersIn, type WrittenNumber } from "./numbers";

export interface Reading extends WrittenNumber {
  tick: number;
  text: TextCommand;
}

/** Long enough for a text that blinks. */
export const MAX_TICKS_UNSEEN = 70;
const MAX_AT_ONCE = 40;
const MAX_COUNTERS = 2000;
const MAX_PARSED_TEXTS = 200;
/** How far a text may shake or bounce from one tick to the next. */
const NEARBY = 40;
/** The surest first. */
const FITS = [isUnmoved, isShaken, isRelabelled, hasMoved];

/** A number that stays on the screen and changes, such as a timer or a score. */
export class Counter {
  /** One for each change of value or colour. */
  readonly readings: Reading[];
  /** The readings whose value is new. */
  readonly changes: Reading[];
  latest: Reading;

  constructor(readonly first: Reading) {
    this.readings = [first];
    this.changes = [first];
    this.latest = first;
  }

  get lastSeen(): number {
    return this.latest.tick;
  }

  /** What it showed on this tick, or when it was last seen. */
  at(tick: number): Reading {
    return this.readings.findLast((reading) => reading.tick <= tick) ?? this.first;
  }

  read(reading: Reading): void {
    const { value, text } = this.latest;
    if (reading.value !== value) this.changes.push(reading);
    if (reading.value !== value || reading.text.color !== text.color) this.readings.push(reading);
    this.latest = reading;
  }
}

/** Follows every number on the screen. Texts have no identity, so it goes by place and label. */
export class CounterTracker {
  readonly counters: Counter[] = [];
  private current: Counter[] = [];
  private readonly parsed = new Map<string, WrittenNumber[]>();

  see(texts: TextCommand[], tick: number): void {
    if (texts.length === 0) return;
    let readings = this.readingsOf(texts, tick);
    if (readings.length === 0) return;
    const free = this.current.filter((one) => tick - one.lastSeen <= MAX_TICKS_UNSEEN);
    if (free.length < this.current.length) this.current = [...free];
    for (const fits of FITS) {
      readings = readings.filter((reading) => !handOver(reading, free, fits));
      if (readings.length === 0) return;
    }
    if (this.counters.length > MAX_COUNTERS) return;
    const fresh = readings.map((reading) => new Counter(reading));
    this.counters.push(...fresh);
    this.current.push(...fresh);
  }

  private readingsOf(texts: TextCommand[], tick: number): Reading[] {
    if (this.parsed.size > MAX_PARSED_TEXTS) this.parsed.clear();
    const readings: Reading[] = [];
    for (const text of texts) {
      let numbers = this.parsed.get(text.text);
      if (!numbers) this.parsed.set(text.text, (numbers = numbersIn(text.text)));
      // Spelt out, since spreading is several times slower and this runs on every tick.
      for (const { value, fields, label, index, line, from, digitsFrom, to } of numbers) {
        readings.push({ value, fields, label, index, line, from, digitsFrom, to, tick, text });
      }
      if (readings.length >= MAX_AT_ONCE) break;
    }
    return readings.length > MAX_AT_ONCE ? readings.slice(0, MAX_AT_ONCE) : readings;
  }
}

/** Gives a reading to the first counter that it fits, which is then no longer free. */
function handOver(reading: Reading, free: Counter[], fits: (typeof FITS)[number]): boolean {
  for (let at = 0; at < free.length; at++) {
    if (!fits(free[at].latest, reading)) continue;
    free[at].read(reading);
    free.splice(at, 1);
    return true;
  }
  return false;
}

/** Among the counters of another play, the one that begins as this one does. */
export function twinOf({ first }: Counter, others: Counter[]): Counter | undefined {
  const gap = (other: Counter): number => distanceBetween(other.first, first);
  const life = (other: Counter): number => other.lastSeen - other.first.tick;
  return others
    .filter((other) => isShaken(other.first, first))
    .sort((one, other) => gap(one) - gap(other) || life(other) - life(one))[0];
}

function distanceBetween({ text: one }: Reading, { text: other }: Reading): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function isUnmoved(was: Reading, now: Reading): boolean {
  const isSame = was.label === now.label && was.index === now.index;
  return isSame && was.text.x === now.text.x && was.text.y === now.text.y;
}

function isShaken(was: Reading, now: Reading): boolean {
  return was.label === now.label && was.index === now.index && distanceBetween(was, now) <= NEARBY;
}

/** "1 point" becomes "2 points". */
function isRelabelled(was: Reading, now: Reading): boolean {
  return (
    distanceBetween(was, now) <= NEARBY && (was.label === now.label || was.index === now.index)
  );
}

/** A timer may leap to the middle of the screen for its last seconds. */
function hasMoved(was: Reading, now: Reading): boolean {
  if (was.label !== "" && was.label === now.label) return true;
  const goesOn = now.value > 0 && now.value <= was.value && now.value >= was.value - 1;
  return goesOn && now.tick === was.tick + 1;
}
