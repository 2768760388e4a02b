import type { Input as RawInput } from "../../core/input";
import { didYouMean } from "../../core/suggest";
import { ignoreKey, inspect, StudentMistake, warnOnce } from "../stage";
import { Vec2 } from "./vec2";

/** A name for something that the player does, and the keys that do it. */
export interface Control {
  name: string;
  keys: string[];
}

const NAMED_KEYS = ["up", "down", "left", "right", "space", "enter", "escape"];
const ONE_KEY = /^[^A-Z ]$/;

let controls = new Map<string, string[]>();
const held = new Set<string>();
const justPressed = new Set<string>();
const mouse = { x: 0, y: 0, held: false, justPressed: false, justMoved: false };

/** The keyboard and the mouse on this tick. During a replay, those of the recording. */
export const Input = {
  /** Whether a key of this control is down. */
  isPressed(control: string): boolean {
    return held.size > 0 && hasAny(held, keysOf(control));
  },

  /** Whether a key of this control went down on this tick. */
  isJustPressed(control: string): boolean {
    return justPressed.size > 0 && hasAny(justPressed, keysOf(control));
  },

  /** `key` is "up", "down", "left", "right", "space", "enter", "escape" or a character. */
  isKeyPressed(key: string): boolean {
    return held.has(key) || warnIfNoKey(key);
  },

  isKeyJustPressed(key: string): boolean {
    return justPressed.has(key) || warnIfNoKey(key);
  },

  /**
   * A person's press of this key before the next tick is dropped, and so is never recorded.
   * Call it on each tick of a screen that a stray tap must not close.
   */
  ignoreKey(key: string): void {
    ignoreKey(String(key));
  },

  isMousePressed(): boolean {
    return mouse.held;
  },

  isMouseJustPressed(): boolean {
    return mouse.justPressed;
  },

  getMousePosition(): Vec2 {
    return new Vec2(mouse.x, mouse.y);
  },
};

function hasAny(down: Set<string>, keys: string[]): boolean {
  for (let at = 0; at < keys.length; at++) if (down.has(keys[at])) return true;
  return false;
}

function warnIfNoKey(key: unknown): false {
  if (typeof key === "string" && (NAMED_KEYS.includes(key) || ONE_KEY.test(key))) return false;
  warnOnce(
    `There is no key called ${inspect(key)}. A key is a lower-case character, or one of: ${NAMED_KEYS.join(", ")}.`,
  );
  return false;
}

function keysOf(control: string): string[] {
  const keys = controls.get(control);
  if (keys) return keys;
  const advice =
    didYouMean(String(control), [...controls.keys()]) || " For a key, use Input.isKeyPressed.";
  throw new StudentMistake(`There is no control called ${inspect(control)}.${advice}`);
}

export function defineControls(list: Control[]): void {
  controls = new Map(list.map(({ name, keys }) => [name, keys]));
}

export function mouseJustMoved(): boolean {
  return mouse.justMoved;
}

/** Starts a tick with these inputs. */
export function applyInputs(inputs: readonly RawInput[]): void {
  justPressed.clear();
  mouse.justPressed = mouse.justMoved = false;
  if (inputs.length === 0) return;
  for (const input of inputs) {
    if (input.type === "keyup") held.delete(input.key);
    else if ("key" in input) {
      held.add(input.key);
      justPressed.add(input.key);
    } else {
      Object.assign(mouse, { x: input.x, y: input.y, justMoved: true });
      if (input.type !== "pointermove") mouse.held = input.type === "pointerdown";
      if (input.type === "pointerdown") mouse.justPressed = true;
    }
  }
}

/** Every scene starts with nothing held, so a replay needs nothing from before its scene. */
export function releaseAll(): void {
  held.clear();
  Object.assign(mouse, { x: 0, y: 0, held: false });
}
