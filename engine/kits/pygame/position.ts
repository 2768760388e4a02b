import { inspect, requireNumber, StudentMistake } from "../stage";

/** A point, as `[x, y]`. */
export type Position = readonly [x: number, y: number];

export function requirePosition(value: unknown, what: string): Position {
  if (!Array.isArray(value) || value.length !== 2) {
    throw new StudentMistake(
      `${what} must be a pair like [10, 20], but it was given ${inspect(value, 1)}.`,
    );
  }
  if (Number.isFinite(value[0]) && Number.isFinite(value[1])) return value as [number, number];
  return [requireNumber(value[0], `${what}'s x`), requireNumber(value[1], `${what}'s y`)];
}
