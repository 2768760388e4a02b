// Numbers as the messages write them.
import { TICKS_PER_SECOND, type Point } from "arcade-workbench/checks";

/** A number with no more digits than a reader needs. */
export function figure(value: number, digits = 1): string {
  return String(Number(value.toFixed(digits)));
}

export function spot({ x, y }: Point): string {
  return `(${figure(x)}, ${figure(y)})`;
}

export function seconds(ticks: number): string {
  return `${figure(ticks / TICKS_PER_SECOND, 2)} seconds`;
}

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
