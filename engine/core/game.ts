import type { Size } from "./frame";

/** All that a view is told about a game. */
export interface GameInfo {
  id: string;
  title: string;
  screen: Size;
  /** A few words on the game's own keys, such as "arrows hop". */
  controls: string;
  /** Keys that steer for as long as they are held. A terminal without key releases latches them. */
  heldKeys: string[];
  usesPointer: boolean;
}

/** The hand that steers such a game rests beside `q` and `r`. */
export function steersByLetters({ heldKeys }: GameInfo): boolean {
  return heldKeys.some((key) => key.length === 1);
}
