import type { Box } from "../core/frame";
import type { Grid, Style } from "./grid";
import { widthOf, wrap } from "./text-width";
import { STYLES } from "./panels";

/** Text in one style. What the style leaves out is the panel's. */
export type Span = [text: string, style?: Style];
export type Row = Span[];

/** Anyone's text, which may have several lines, as rows of at most `width` cells. */
export function textRows(text: string, width: number, style?: Style): Row[] {
  return wrap(text, width).map((line) => [[line, style]]);
}

/** Breaks a row between its words. A span that ends in no space stays with the next one. */
export function wrapRow(row: Row, width: number): Row[] {
  const words: Row[] = [[]];
  for (const [text, style] of row) {
    for (const piece of text.match(/\S+ *| +/g) ?? []) {
      words[words.length - 1].push([piece, style]);
      if (piece.endsWith(" ")) words.push([]);
    }
  }
  const rows: Row[] = [[]];
  for (const word of words) {
    const last = rows[rows.length - 1];
    const needed = widthOf(textOf([...last, ...word]).trimEnd());
    if (last.length > 0 && needed > width) rows.push([...word]);
    else last.push(...word);
  }
  return rows;
}

export function textOf(row: Row): string {
  return row.map(([text]) => text).join("");
}

/** `first` goes before the first row, and as many spaces before the others. */
export function hang(first: Span, rows: Row[]): Row[] {
  const spaces: Span = [" ".repeat(widthOf(first[0]))];
  return rows.map((row, index) => [index === 0 ? first : spaces, ...row]);
}

/** Fills the box as a panel, with a margin of one cell at its left. What does not fit is left out. */
export function drawRows(grid: Grid, box: Box, rows: Row[]): void {
  grid.fill(box, { text: " ", ...STYLES.panel });
  rows.slice(0, box.height).forEach((row, index) => {
    let x = box.x + 1;
    for (const [text, style] of row) {
      x = grid.write({ x, y: box.y + index }, text, { ...STYLES.panel, ...style });
    }
  });
}
