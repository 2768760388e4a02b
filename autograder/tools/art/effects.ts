import type { Ink } from "./palette";
import { Picture, type Brush } from "./picture";

const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The ink that lies `share` (0 to 1) of the way along a ramp. */
export function along(ramp: readonly Ink[], share: number): Ink {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(share * ramp.length)))];
}

/** Rounds a level up or down in a fixed pattern, which blends neighbouring bands. */
export function dithered(level: number, x: number, y: number): number {
  return Math.floor(level + (DITHER[(y & 3) * 4 + (x & 3)] + 0.5) / 16);
}

/** A shape filled by `face`, with a light upper edge and a dark lower one. */
export function bevelled(shape: Picture, inks: { light: Ink; face: Brush; dark: Ink }): Picture {
  return shape.inked((x, y) => {
    if (!shape.has(x, y - 1)) return inks.light;
    return shape.has(x, y + 1) ? inks.face(x, y) : inks.dark;
  });
}

/** Twice the size, in white, with the corners and stairs of the shape smoothed. */
export function doubled(shape: Picture): Picture {
  return new Picture(2 * shape.width, 2 * shape.height).paint((x, y) => {
    const [column, row] = [x >> 1, y >> 1];
    const [right, down] = [x % 2 === 0 ? -1 : 1, y % 2 === 0 ? -1 : 1];
    const beside = shape.has(column + right, row);
    const isCorner =
      beside === shape.has(column, row + down) &&
      beside !== shape.has(column - right, row) &&
      beside !== shape.has(column, row - down);
    return (isCorner ? beside : shape.has(column, row)) ? 231 : undefined;
  });
}

/** A thin coat of colour, in dithered steps. */
export function haze(colour: number, opacity: number, [x, y]: number[]): Ink {
  return [colour, dithered(opacity * 40, x, y) / 40];
}
