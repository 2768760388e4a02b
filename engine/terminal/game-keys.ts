import { tap, type KeyInput } from "../core/input";
import type { KeyEvent } from "./events";

type Direction = "up" | "down" | "left" | "right";

const DIRECTIONS = new Map<string, Direction>([
  ["up", "up"],
  ["down", "down"],
  ["left", "left"],
  ["right", "right"],
  ["w", "up"],
  ["s", "down"],
  ["a", "left"],
  ["d", "right"],
]);
const OPPOSITES = { up: "down", down: "up", left: "right", right: "left" } as const;

/** Presses this close together, this many times, are a keyboard's auto-repeat and not a finger. */
const REPEAT = { shortestMs: 8, longestMs: 100, times: 3 };
const REPEAT_OVER_MS = 150;
/** Longer than the wait before a held key first repeats. */
const FIRST_REPEAT_MS = 700;

/**
 * Turns a terminal's keys into a game's. Without key releases a key is a tap, except that the
 * game's held keys latch: a direction stays down until its opposite is pressed.
 */
export class GameKeys {
  hasReleases = false;
  private readonly down = new Set<string>();
  private latest = { key: "", at: -Infinity, repeats: 0 };

  constructor(private readonly heldKeys: string[]) {}

  get latches(): boolean {
    return !this.hasReleases && this.heldKeys.length > 0;
  }

  /** What is down, with letters named by the direction that they steer in. */
  get held(): string[] {
    return [...this.down].map((key) => DIRECTIONS.get(key) ?? key);
  }

  /** `now` is in milliseconds. */
  accept({ key, action }: KeyEvent, now: number): KeyInput[] {
    if (action === "release") return this.release([key]);
    if (this.hasReleases) {
      return action === "press" || this.heldKeys.includes(key) ? this.press(key) : [];
    }
    const gap = key === this.latest.key ? now - this.latest.at : Infinity;
    const repeats =
      gap > REPEAT.longestMs ? 0 : this.latest.repeats + Number(gap >= REPEAT.shortestMs);
    this.latest = { key, at: now, repeats };
    // Enter leaves a menu, and what was pressed to get around it must not go on steering.
    if (key === "enter") return [...this.releaseAll(), ...tap(key)];
    if (!this.heldKeys.includes(key)) return tap(key);

    const direction = DIRECTIONS.get(key);
    if (!direction) {
      if (gap < FIRST_REPEAT_MS) return [];
      return this.down.has(key) ? this.release([key]) : this.press(key);
    }
    const against = this.heading(OPPOSITES[direction]);
    // Every tap must reach a menu as a key going down, though it changes nothing that is held.
    if (against.length > 0) return [...this.release(against), ...tap(key)];
    const same = this.heading(direction);
    if (same.length > 0 && gap <= REPEAT.longestMs) return [];
    return [...this.release(same), ...this.press(key)];
  }

  /** Lets go of a latched key whose auto-repeat has ended, since the finger has left it. */
  expire(now: number): KeyInput[] {
    const { key, at, repeats } = this.latest;
    if (repeats < REPEAT.times || now - at < REPEAT_OVER_MS) return [];
    this.latest.repeats = 0;
    return this.release([key]);
  }

  releaseAll(): KeyInput[] {
    return this.release([...this.down]);
  }

  private heading(direction: Direction): string[] {
    return [...this.down].filter((key) => DIRECTIONS.get(key) === direction);
  }

  private press(key: string): KeyInput[] {
    if (this.down.has(key)) return [];
    this.down.add(key);
    return [{ type: "keydown", key }];
  }

  private release(keys: string[]): KeyInput[] {
    return keys.filter((key) => this.down.delete(key)).map((key) => ({ type: "keyup", key }));
  }
}

/** Whether a `KeyInput` can name this key of the terminal's. */
export function isGameKey(key: string): boolean {
  return [...key].length === 1 || DIRECTIONS.has(key) || ["space", "enter", "escape"].includes(key);
}
