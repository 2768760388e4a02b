import type { Ink } from "./palette";
import { Picture } from "./picture";

/** The ink of each character of a grid. A full stop is always transparent. */
export type Legend = Record<string, Ink>;

/** A picture from rows of characters, separated by any white space. */
export function sprite(grid: string, legend: Legend): Picture {
  const rows = rowsOf(grid);
  const ragged = rows.find((row) => row.length !== rows[0].length);
  if (ragged) throw new Error(`Row "${ragged}" is not ${rows[0].length} wide like "${rows[0]}".`);
  return new Picture(rows[0].length, rows.length).paint((x, y) => {
    const character = rows[y][x];
    if (character !== "." && !(character in legend)) {
      throw new Error(`The legend has no "${character}", which row "${rows[y]}" uses.`);
    }
    return legend[character];
  });
}

/** Completes a symmetrical grid from its left half. */
export function withRightHalf(leftHalf: string): string {
  return rowsOf(leftHalf)
    .map((row) => row + [...row].reverse().join(""))
    .join("\n");
}

export function rowsOf(grid: string): string[] {
  return grid.trim().split(/\s+/);
}
