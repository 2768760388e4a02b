/** Colours are 0xRRGGBB, as in a frame. */
export const BLACK = 0x000000;
export const WHITE = 0xffffff;

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The nearest of a terminal's 256 colours. Never one of the first 16, which themes redefine. */
export function paletteIndex(color: number): number {
  const red = color >> 16;
  const green = (color >> 8) & 255;
  const blue = color & 255;
  const r = cubeStep(red);
  const g = cubeStep(green);
  const b = cubeStep(blue);
  const greyStep = clamp(Math.round(((3 * red + 4 * green + 2 * blue) / 9 - 8) / 10), 0, 23);
  const grey = 8 + 10 * greyStep;
  const toCube = distance(red - CUBE_LEVELS[r], green - CUBE_LEVELS[g], blue - CUBE_LEVELS[b]);
  const toGrey = distance(red - grey, green - grey, blue - grey);
  return toGrey < toCube ? 232 + greyStep : 16 + 36 * r + 6 * g + b;
}

function cubeStep(value: number): number {
  return value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40));
}

function distance(red: number, green: number, blue: number): number {
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** `over` laid on `under`, with `alpha` from 0 to 1. */
export function blend(under: number, over: number, alpha: number): number {
  if (alpha >= 1) return over;
  const rest = 1 - alpha;
  return (
    (Math.round((under >> 16) * rest + (over >> 16) * alpha) << 16) |
    (Math.round(((under >> 8) & 255) * rest + ((over >> 8) & 255) * alpha) << 8) |
    Math.round((under & 255) * rest + (over & 255) * alpha)
  );
}

/** From 0 for black to 1 for white. */
export function luminance(color: number): number {
  const linear = (shift: number): number => (((color >> shift) & 255) / 255) ** 2.2;
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

/** From 1 (the same) to 21 (black on white). */
export function contrast(one: number, other: number): number {
  const [first, second] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

export const READABLE_CONTRAST = 4;

/** `color`, made lighter or darker only as far as it takes to stand out from `other`. */
export function standOut(color: number, other: number): number {
  const extreme = contrast(other, WHITE) > contrast(other, BLACK) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.125) {
    const shade = blend(color, extreme, share);
    if (contrast(other, shade) >= READABLE_CONTRAST) return shade;
  }
  return extreme;
}
