import type { TextCommand } from "../../../../engine/core/frame";
import { numbersIn, type WrittenNumber } from "./numbers";

export interface Reading extends WrittenNumber {
  tick: number;
  text: TextCommand;
}

/** Long enough for a text that blinks. */
const MOST_TICKS_UNSEEN = 70;
const MOST_AT_ONCE = 40;
const MOST_COUNTERS = 2000;
const NEARBY = 40;

/** A number that stays on the screen and changes, such as the timer or the score. */
export class Counter {
  /** One for each change of value or colour. */
  readonly readings: Reading[];
  latest: Reading;

  constructor(readonly first: Reading) {
    this.readings = [first];
    this.latest = first;
  }

  get lastSeen(): number {
    return this.latest.tick;
  }

  /** What it showed on this tick, or when it was last seen. */
  at(tick: number): Reading {
    return this.readings.findLast((reading) => reading.tick <= tick) ?? this.first;
  }

  /** The readings whose value is new. */
  get changes(): Reading[] {
    return this.readings.filter(({ value }, at, all) => at === 0 || value !== all[at - 1].value);
  }

  read(reading: Reading): void {
    const { value, text } = this.latest;
    if (reading.value !== value || reading.text.color !== text.color) this.readings.push(reading);
    this.latest = reading;
  }
}

/** Follows every number on the screen. Texts have no identity, so it goes by place and label. */
export class CounterTracker {
  readonly counters: Counter[] = [];
  private current: Counter[] = [];
  private parsed = new Map<string, WrittenNumber[]>();

  see(texts: TextCommand[], tick: number): void {
    const free = new Set(this.current.filter((one) => tick - one.lastSeen <= MOST_TICKS_UNSEEN));
    this.current = [...free];
    let readings = this.readingsOf(texts, tick);
    for (const fits of [isUnmoved, isRelabelled, hasMoved]) {
      readings = readings.filter((reading) => {
        for (const counter of free) {
          if (!fits(counter.latest, reading)) continue;
          counter.read(reading);
          return !free.delete(counter);
        }
        return true;
      });
    }
    if (this.counters.length > MOST_COUNTERS) return;
    const fresh = readings.map((reading) => new Counter(reading));
    this.counters.push(...fresh);
    this.current.push(...fresh);
  }

  private readingsOf(texts: TextCommand[], tick: number): Reading[] {
    const parsed = new Map<string, WrittenNumber[]>();
    const readings: Reading[] = [];
    for (const text of texts) {
      const numbers = this.parsed.get(text.text) ?? numbersIn(text.text);
      parsed.set(text.text, numbers);
      for (const { value, label, index, line, from, to } of numbers) {
        readings.push({ value, label, index, line, from, to, tick, text });
      }
      if (readings.length >= MOST_AT_ONCE) break;
    }
    this.parsed = parsed;
    return readings.slice(0, MOST_AT_ONCE);
  }
}

export function distanceBetween({ text: one }: Reading, { text: other }: Reading): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function isUnmoved(was: Reading, now: Reading): boolean {
  return was.label === now.label && was.index === now.index && distanceBetween(was, now) === 0;
}

/** "1 point" becomes "2 points", or a text shakes. */
function isRelabelled(was: Reading, now: Reading): boolean {
  return (
    distanceBetween(was, now) <= NEARBY && (was.label === now.label || was.index === now.index)
  );
}

/** A timer may leap to the middle of the screen for its last seconds. */
function hasMoved(was: Reading, now: Reading): boolean {
  if (was.label !== "" && was.label === now.label) return true;
  return now.tick === was.tick + 1 && now.value <= was.value && now.value >= was.value - 1;
}
