import type { Box, Point, Size } from "../core/frame";
import { characters, isNarrow, oneLine, widthOf } from "./text-width";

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

export const LOWER_HALF = "▄";

const BLANK = cellOf(" ", {});

/** A screenful of characters. Places and sizes are in cells. What falls outside is dropped. */
export class Grid implements Size {
  readonly width: number;
  readonly height: number;
  private readonly cells: Cell[];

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
    this.splitAt(index);
    this.splitAt(index + 1);
    this.cells[index] = cell;
  }

  fill(box: Box, cell: Cell): void {
    const filling = cellOf(cell.text, cell);
    this.eachRow(box, (y, left, right) => {
      this.cells.fill(filling, y * this.width + left, y * this.width + right);
    });
  }

  /** Sets each cell of a box to what `cellAt` gives for its place in the box. None may be wide. */
  paint(box: Box, cellAt: (x: number, y: number) => Cell): void {
    const { cells } = this;
    this.eachRow(box, (y, left, right) => {
      const row = y * this.width;
      for (let x = left; x < right; x++) cells[row + x] = cellAt(x - box.x, y - box.y);
    });
  }

  /** Visits the cells that look otherwise than in a grid of the same size, or else all of them. */
  eachChange(earlier: Grid | undefined, visit: (x: number, y: number, cell: Cell) => void): void {
    const { cells, width } = this;
    const before = earlier?.width === width && earlier.height === this.height && earlier.cells;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (before && (cell === before[at] || looksSame(cell, before[at]))) continue;
      visit(at % width, Math.floor(at / width), cell);
    }
  }

  /** Writes one line of anyone's text, and returns the column after it. */
  write({ x, y }: Point, text: string, style: Style = {}): number {
    const line = oneLine(text);
    const narrow = isNarrow(line);
    for (const character of characters(line)) {
      const width = narrow ? 1 : widthOf(character);
      if (x + width > this.width) break;
      if (x >= 0 && width > 0) {
        this.set(x, y, cellOf(character, style));
        if (width > 1) this.set(x + 1, y, cellOf("", style));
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

  /** Visits the rows of a box that is about to be covered, as far as they are on the grid. */
  private eachRow(box: Box, visit: (y: number, left: number, right: number) => void): void {
    const [left, right] = [Math.max(0, box.x), Math.min(this.width, box.x + box.width)];
    if (left >= right) return;
    for (let y = Math.max(0, box.y); y < Math.min(this.height, box.y + box.height); y++) {
      this.splitAt(y * this.width + left);
      this.splitAt(y * this.width + right);
      visit(y, left, right);
    }
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Blanks a wide character whose right half is at `index`, since half of one cannot be shown. */
  private splitAt(index: number): void {
    const { cells } = this;
    if (index >= cells.length || cells[index].text !== "") return;
    cells[index - 1] = cellOf(" ", cells[index - 1]);
    cells[index] = cellOf(" ", cells[index]);
  }
}

/** Cells that all have the same fields keep the loops over them fast. */
export function cellOf(text: string, { color, background, bold }: Style): Cell {
  return { text, color, background, bold };
}

function looksSame(one: Cell, other: Cell): boolean {
  return (
    one.text === other.text &&
    one.color === other.color &&
    one.background === other.background &&
    one.bold === other.bold
  );
}
