import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Box, Point, Size } from "../core/frame";
import { printable } from "../core/text";

/** Colours are 0xRRGGBB. One that is left out is the terminal's own. */
export interface Style {
  color?: number;
  background?: number;
  bold?: boolean;
}

export interface Cell extends Style {
  /** One character as a reader counts them, or "" for the right half of a wide one. */
  text: string;
}

const BLANK: Cell = { text: " " };
const ONE_CELL_EACH = /^[ -~\u2190-\u2193\u2500-\u259f·…]*$/;

/** A screenful of characters. Places and sizes are in cells. What falls outside is dropped. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  readonly cells: Cell[];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cells = new Array<Cell>(width * height).fill(BLANK);
  }

  at(x: number, y: number): Cell {
    return this.holds(x, y) ? this.cells[y * this.width + x] : BLANK;
  }

  set(x: number, y: number, cell: Cell): void {
    if (!this.holds(x, y)) return;
    const index = y * this.width + x;
    // Half of a wide character cannot be shown.
    if (this.cells[index].text === "") this.blank(index - 1);
    if (this.cells[index + 1]?.text === "") this.blank(index + 1);
    this.cells[index] = cell;
  }

  fill(box: Box, cell: Cell): void {
    for (let y = Math.max(0, box.y); y < Math.min(this.height, box.y + box.height); y++) {
      for (let x = Math.max(0, box.x); x < Math.min(this.width, box.x + box.width); x++) {
        this.set(x, y, cell);
      }
    }
  }

  /** Writes one line of anyone's text, and returns the column after it. */
  write({ x, y }: Point, text: string, { color, background, bold }: Style = {}): number {
    const line = oneLine(text);
    const narrow = isNarrow(line);
    for (const character of characters(line)) {
      const width = narrow ? 1 : widthOf(character);
      if (x + width > this.width) break;
      if (x >= 0 && width > 0) {
        this.set(x, y, { text: character, color, background, bold });
        if (width > 1) this.set(x + 1, y, { text: "", color, background, bold });
      }
      x += width;
    }
    return x;
  }

  /** The characters alone, a string a row. */
  get lines(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      const row = this.cells.slice(y * this.width, (y + 1) * this.width);
      return row.map((cell) => cell.text).join("");
    });
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private blank(index: number): void {
    this.cells[index] = { ...this.cells[index], text: " " };
  }
}

/** Whether every terminal agrees that each character of `text` takes one cell. */
export function isNarrow(text: string): boolean {
  return ONE_CELL_EACH.test(text);
}

export function widthOf(text: string): number {
  if (isNarrow(text)) return text.length;
  return characters(text).reduce((sum, character) => sum + Math.min(2, stringWidth(character)), 0);
}

/** Anyone's text as lines of at most `width` cells. */
export function wrap(text: string, width: number): string[] {
  return printable(text)
    .split("\n")
    .flatMap((line) => {
      if (widthOf(line) <= width) return [line];
      const indent = " ".repeat(Math.min(line.length - line.trimStart().length, width >> 1));
      const parts = wrapAnsi(line, Math.max(2, width - indent.length), { hard: true }).split("\n");
      return parts.map((part) => indent + part);
    });
}

/** Anyone's text on one line of at most `width` cells, ending in dots if it was cut. */
export function shorten(text: string, width: number): string {
  const line = oneLine(text);
  if (widthOf(line) <= width) return line;
  let [kept, room] = ["", width - 3];
  for (const character of characters(line)) {
    if ((room -= widthOf(character)) < 0) break;
    kept += character;
  }
  return `${kept}...`.slice(0, width < 3 ? Math.max(0, width) : undefined);
}

function oneLine(text: string): string {
  return printable(text).replaceAll("\n", " ");
}

const graphemes = new Intl.Segmenter();

function characters(text: string): string[] {
  if (isNarrow(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
