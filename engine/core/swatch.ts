import type { Bitmap } from "./png";

/** A coarse copy of a picture: enough to tell what it hides, and what stands out against it. */
export interface Swatch {
  columns: number;
  /** Four hex digits a cell, row by row: red, green, blue and alpha. */
  cells: string;
}

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export interface Paint {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

const PIXELS_PER_CELL = 8;
const MAX_CELLS_A_SIDE = 24;
/** A cell is the mean of this many pixels across, and as many down. */
const SAMPLES_A_SIDE = 4;
const HEX_STEP = 255 / 15;

export function swatchOf({ width, height, data }: Bitmap): Swatch {
  const [columns, rows] = [width, height].map((side) =>
    Math.min(MAX_CELLS_A_SIDE, Math.ceil(side / PIXELS_PER_CELL)),
  );
  const pixel = (cell: number, sample: number, cellCount: number, side: number): number =>
    Math.floor(((cell + (sample + 0.5) / SAMPLES_A_SIDE) / cellCount) * side);
  let cells = "";
  for (let cell = 0; cell < columns * rows; cell++) {
    const sums = [0, 0, 0];
    let alpha = 0;
    for (let sample = 0; sample < SAMPLES_A_SIDE ** 2; sample++) {
      const x = pixel(cell % columns, sample % SAMPLES_A_SIDE, columns, width);
      const y = pixel(
        Math.floor(cell / columns),
        Math.floor(sample / SAMPLES_A_SIDE),
        rows,
        height,
      );
      const at = (y * width + x) * 4;
      for (const channel of sums.keys()) sums[channel] += data[at + channel] * data[at + 3];
      alpha += data[at + 3];
    }
    const means = [...sums.map((sum) => sum / (alpha || 1)), alpha / SAMPLES_A_SIDE ** 2];
    cells += means.map((mean) => Math.round(mean / HEX_STEP).toString(16)).join("");
  }
  return { columns, cells };
}

/** `across` and `down` go from 0 up to 1. */
export function paintAt({ columns, cells }: Swatch, across: number, down: number): Paint {
  const rows = cells.length / 4 / columns;
  const at = (Math.floor(down * rows) * columns + Math.floor(across * columns)) * 4;
  const value = parseInt(cells.slice(at, at + 4), 16);
  return {
    red: (value >> 12) * HEX_STEP,
    green: ((value >> 8) & 15) * HEX_STEP,
    blue: ((value >> 4) & 15) * HEX_STEP,
    alpha: (value & 15) / 15,
  };
}
