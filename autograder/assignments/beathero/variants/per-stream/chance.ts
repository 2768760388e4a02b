/**
 * Picks one item at random.
 * @param items the items to pick from
 * @returns one of them
 */
export function pick<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

/**
 * Picks different whole numbers at random.
 * @param count how many to pick
 * @param limit every number is below this one
 * @returns the numbers
 */
export function pickDistinct(count: number, limit: number): Set<number> {
  const chosen = new Set<number>();
  while (chosen.size < count) {
    chosen.add(Math.floor(Math.random() * limit));
  }
  return chosen;
}
