import type { KeyInput } from "../../engine/core/input";

const NAMED_KEYS = new Map([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  [" ", "space"],
  ["Enter", "enter"],
  ["Escape", "escape"],
]);

/** The game's name for a browser's key. Tab and the like have none, and stay the browser's. */
export function keyName(key: string): string | undefined {
  return NAMED_KEYS.get(key) ?? ([...key].length === 1 ? key.toLowerCase() : undefined);
}

/** The keys that are down, by what holds them: Shift can rename a key while it is held. */
export class HeldKeys {
  private readonly held = new Map<string, string>();

  constructor(private readonly send: (input: KeyInput) => void) {}

  press(holder: string, key: string): void {
    if (this.held.has(holder)) return;
    this.held.set(holder, key);
    this.send({ type: "keydown", key });
  }

  release(holder: string): void {
    const key = this.held.get(holder);
    if (key === undefined) return;
    this.held.delete(holder);
    this.send({ type: "keyup", key });
  }

  releaseAll(): void {
    for (const holder of this.held.keys()) this.release(holder);
  }
}
