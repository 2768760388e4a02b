/**
 * An entry of the xterm palette from 16 to 255, alone or with an opacity from 0 to 1.
 * Terminals show exactly these colours; their first 16 change with the user's theme.
 */
export type Ink = number | readonly [entry: number, opacity: number];

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const CUBE_START = 16;
const GREYS_START = 232;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

export function rgbaOf(ink: Ink): Rgba {
  const [entry, opacity] = typeof ink === "number" ? [ink, 1] : ink;
  if (!Number.isInteger(entry) || entry < CUBE_START || entry > 255) {
    throw new RangeError(`Colour ${entry} is not a palette entry from 16 to 255.`);
  }
  const alpha = Math.round(255 * Math.min(1, Math.max(0, opacity)));
  if (entry >= GREYS_START) {
    const grey = 8 + 10 * (entry - GREYS_START);
    return [grey, grey, grey, alpha];
  }
  const level = (place: number): number =>
    CUBE_LEVELS[Math.floor((entry - CUBE_START) / place) % 6];
  return [level(36), level(6), level(1), alpha];
}
