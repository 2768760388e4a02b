// The arithmetic of a Rect, which rounds as pygame does.
import { requireNumber } from "../stage";

/** Halves go away from zero, where Math.round would send -0.5 up. */
export function rounded(value: number, name: string): number {
  if (typeof value === "number" && (value | 0) === value) return value | 0;
  const size = Math.round(Math.abs(requireNumber(value, `A Rect's ${name}`)));
  return value < 0 ? 0 - size : size;
}

export function truncated(value: number, what: string): number {
  if (typeof value === "number" && (value | 0) === value) return value | 0;
  return Math.trunc(requireNumber(value, what)) + 0;
}

export function overlaps(
  start: number,
  length: number,
  otherStart: number,
  otherLength: number,
): boolean {
  return (
    start < otherStart + otherLength && otherStart < start + length && length > 0 && otherLength > 0
  );
}

export function half(length: number): number {
  return Math.trunc(length / 2);
}

/** Something too long to fit is centred. */
export function clampedStart(
  start: number,
  length: number,
  areaStart: number,
  areaLength: number,
): number {
  if (length >= areaLength) return areaStart + half(areaLength) - half(length);
  return Math.min(Math.max(start, areaStart), areaStart + areaLength - length);
}
