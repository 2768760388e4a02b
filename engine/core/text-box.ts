import type { Box, TextCommand } from "./frame";

/** An ordinary font's letter width and line height, as shares of its size. */
export const LETTER_WIDTH = 0.55;
export const LINE_HEIGHT = 1.2;
export const SHARE_LEFT_OF_ANCHOR = { left: 0, center: 0.5, right: 1 };

/** About where a text lies in the game's pixels. */
export function textBox({ text, size, x, y, align }: TextCommand): Box {
  const lines = text.split("\n");
  const width = Math.max(...lines.map((line) => line.length)) * size * LETTER_WIDTH;
  const height = size * (1 + (lines.length - 1) * LINE_HEIGHT);
  return { x: x - width * SHARE_LEFT_OF_ANCHOR[align], y: y - height / 2, width, height };
}
