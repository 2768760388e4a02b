import { seededRandom } from "../../core/random";
import { requireNumber } from "../stage";
import { Color } from "./color";
import { Vec2 } from "./vec2";

let seed: string | undefined;
let stream: (() => number) | undefined;

/** FNV-1a. Stored recordings replay on the streams that it picks, so it must never change. */
function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) bits = Math.imul(bits ^ text.charCodeAt(at), 0x01000193);
  return bits;
}

/** Random numbers that can be had again: the same seed gives the same numbers in the same order. */
export const RandUtils = {
  /** Assigning a seed starts its numbers from the beginning, even if it is the same seed. */
  get seed(): string {
    return (seed ??= RandUtils.randomSeed());
  },
  set seed(value: string) {
    // Were `undefined` a seed like any other, losing the seed would make every game the same.
    seed = value === undefined || value === null ? undefined : value;
    stream = undefined;
  },

  /** Makes up a new seed, and does not apply it. */
  randomSeed(): string {
    return Math.floor(Math.random() * 2 ** 32).toString(36);
  },

  /** A number from 0 up to, but not including, 1. */
  random(): number {
    return (stream ??= seededRandom(hash(String(RandUtils.seed))))();
  },

  /** A number from `min` up to, but not including, `max`. */
  randFloat(min: number, max: number): number {
    requireNumber(min, "The low end of a random range");
    requireNumber(max, "The high end of a random range");
    return min + RandUtils.random() * (max - min);
  },

  /** A whole number from `min` up to, but not including, `max`. */
  randInt(min: number, max: number): number {
    return Math.floor(RandUtils.randFloat(min, max));
  },

  /** A new vector. Both ends of x come first, then both ends of y. */
  randVec(minX: number, maxX: number, minY: number, maxY: number): Vec2 {
    return new Vec2(RandUtils.randFloat(minX, maxX), RandUtils.randFloat(minY, maxY));
  },

  randColor(): Color {
    const channel = (): number => RandUtils.randInt(0, 256);
    return new Color(channel(), channel(), channel());
  },
};
