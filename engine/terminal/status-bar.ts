import type { Box, Point } from "../core/frame";
import type { Grid } from "./grid";
import { shorten, widthOf } from "./text-width";
import { STYLES } from "./panels";

export const STATUS_ROWS = 2;

export type KeyHint = [key: string, does: string];

export interface Status {
  title: string;
  /** A word or two that stand out, such as "PAUSED". */
  notices: string[];
  /** The rest of the first row. */
  text: string;
  /** Takes the left of the second row. */
  lastLog?: string;
  /** The most needed first: those that do not fit are left out. */
  hints: KeyHint[];
}

/** The bottom two rows of the terminal. */
export function drawStatus(grid: Grid, { title, notices, text, lastLog, hints }: Status): void {
  const box: Box = { x: 0, y: grid.height - STATUS_ROWS, width: grid.width, height: STATUS_ROWS };
  grid.fill(box, { text: " ", ...STYLES.bar });
  let x = grid.write(box, ` ${title} `, STYLES.title);
  for (const notice of notices) x = grid.write({ x, y: box.y }, ` ${notice} `, STYLES.notice);
  grid.write({ x: x + 1, y: box.y }, shorten(text, box.width - x - 1), STYLES.bar);

  const y = box.y + 1;
  const logWidth = lastLog === undefined ? 0 : Math.min(widthOf(lastLog) + 4, box.width * 0.65);
  const shown = fitting(hints, box.width - logWidth);
  x = 1;
  if (lastLog !== undefined) {
    x = box.width - widthOfHints(shown) + 1;
    grid.write({ x: 1, y }, shorten(`> ${lastLog}`, x - 3), { ...STYLES.bar, color: 0x87d7ff });
  }
  writeHints(grid, { x, y }, shown);
}

/** A whole row of keys. */
export function drawHints(grid: Grid, y: number, hints: KeyHint[]): void {
  grid.fill({ x: 0, y, width: grid.width, height: 1 }, { text: " ", ...STYLES.bar });
  writeHints(grid, { x: 1, y }, fitting(hints, grid.width));
}

function fitting(hints: KeyHint[], width: number): KeyHint[] {
  return hints.filter((_, index) => widthOfHints(hints.slice(0, index + 1)) <= width);
}

function writeHints(grid: Grid, { x, y }: Point, hints: KeyHint[]): void {
  for (const [key, does] of hints) {
    x = grid.write({ x, y }, key, STYLES.key);
    x = grid.write({ x, y }, ` ${does}  `, STYLES.bar);
  }
}

function widthOfHints(hints: KeyHint[]): number {
  return hints.reduce((sum, [key, does]) => sum + key.length + does.length + 3, 0);
}
