import type { Picture } from "../../../tools/art/picture";

/** Screen pixels to one pixel of a beat or a widget. */
export const ART_PIXEL = 4;

export const NEON = {
  orange: { light: 229, bright: 214, base: 208, dark: 166, deep: 52 },
  pink: { light: 225, bright: 213, base: 205, dark: 162, deep: 53 },
  blue: { light: 195, bright: 81, base: 39, dark: 26, deep: 17 },
  green: { light: 194, bright: 119, base: 46, dark: 34, deep: 22 },
  red: { light: 217, bright: 203, base: 196, dark: 124, deep: 52 },
  gold: { light: 231, bright: 229, base: 226, dark: 220, deep: 55 },
};

export type Neon = typeof NEON.orange;

/** From the top of the screen down. */
export const ZONES = [NEON.orange, NEON.pink, NEON.blue];

/** With a dark outline and a halo: two pixels on every side. */
export function glowing(picture: Picture, neon: Neon): Picture {
  return picture.outlined(232).outlined([neon.base, 0.35]);
}
