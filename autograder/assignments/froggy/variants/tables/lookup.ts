import { Rect } from "arcade-workbench/pygame";
import { HEIGHT, WIDTH, type Direction } from "./given/constants";

export const SCREEN = new Rect(0, 0, WIDTH, HEIGHT);

export const ACTIONS = ["rest", "jump"] as const;

/** One pixel's travel in each direction, as [dx, dy]. */
export const UNIT: Readonly<Record<Direction, readonly [number, number]>> = {
  forward: [0, -1],
  backward: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/**
 * Picks a whole number at random.
 * @param low the least it can be
 * @param high the most it can be
 * @returns the number
 */
export function between(low: number, high: number): number {
  return low + Math.floor(Math.random() * (high - low + 1));
}

/**
 * Measures how far a rect's front has come from the edge where traffic enters.
 * @param rect where a vehicle is
 * @param sign 1 for driving right, -1 for driving left
 * @returns 0 at the entry edge, WIDTH at the exit edge
 */
export function progress(rect: Rect, sign: number): number {
  return WIDTH / 2 + sign * (rect.x + rect.width / 2 - WIDTH / 2) + rect.width / 2;
}

/**
 * Slides a copy of a rect along its road.
 * @param rect where a vehicle is
 * @param sign 1 for driving right, -1 for driving left
 * @param target the progress that the copy is to have
 * @returns the copy
 */
export function atProgress(rect: Rect, sign: number, target: number): Rect {
  return rect.move(sign * (target - progress(rect, sign)), 0);
}
