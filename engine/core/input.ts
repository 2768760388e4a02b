/** `key` is "up", "down", "left", "right", "space", "enter", "escape", or a lower-case character. */
export interface KeyInput {
  type: "keydown" | "keyup";
  key: string;
}

/** The position is in the game's pixels. */
export interface PointerInput {
  type: "pointerdown" | "pointerup" | "pointermove";
  x: number;
  y: number;
}

export type Input = KeyInput | PointerInput;

/** An input and the tick at whose start the game receives it. */
export type TimedInput = Input & { tick: number };

/** Keys that both views keep for themselves. A game never receives them. */
export const VIEW_KEYS = {
  q: "quit",
  p: "pause",
  ".": "step",
  ",": "back",
  r: "restart",
  m: "mute",
  b: "boxes",
} as const;

/** A key going down and up again within one tick. */
export function tap(key: string): KeyInput[] {
  return [
    { type: "keydown", key },
    { type: "keyup", key },
  ];
}
