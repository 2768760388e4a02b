import { inspect, StudentMistake } from "../stage";

/** Keys with names take the codes of control characters. Any other key is its character's code. */
const NAMED_KEYS = ["space", "enter", "escape", "up", "down", "left", "right"];
const LAST_CODE_POINT = 0x10ffff;

export function keyCode(name: string): number {
  return NAMED_KEYS.indexOf(name) + 1 || (name.codePointAt(0) ?? 0);
}

/**
 * Turns the number that `onKeyDown` receives into the key's name.
 * @param key the parameter of `onKeyDown`
 * @returns "up", "down", "left", "right", "space", "enter", "escape", or a character such as "a"
 */
export function getKeyPressed(key: number): string {
  if (!Number.isInteger(key) || key < 1 || key > LAST_CODE_POINT) {
    throw new StudentMistake(
      "getKeyPressed needs the number that onKeyDown receives, " +
        `but it was given ${inspect(key, 1)}.`,
    );
  }
  return NAMED_KEYS[key - 1] ?? String.fromCodePoint(key);
}
