import { randomInt } from "../../core/random";
import { requireNumber, StudentMistake } from "../stage";

/**
 * Picks a whole number at random. Both ends can come up: `randint(1, 3)` is 1, 2 or 3.
 * @param low the smallest number to pick
 * @param high the largest number to pick
 */
export function randint(low: number, high: number): number {
  const first = Math.ceil(requireNumber(low, "randint's first argument"));
  const last = Math.floor(requireNumber(high, "randint's second argument"));
  if (first > last) {
    throw new StudentMistake(
      `randint(${low}, ${high}) has nothing to pick from. Put the smaller number first.`,
    );
  }
  return randomInt(Math.random, first, last);
}

/**
 * Picks one item of an array at random.
 * @param items the array to pick from
 */
export function choice<T>(items: readonly T[]): T {
  if (!Array.isArray(items) || items.length === 0) {
    throw new StudentMistake(
      "choice needs an array with at least one item, such as choice([1, 2, 3]).",
    );
  }
  return items[randomInt(Math.random, 0, items.length - 1)] as T;
}
