export function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}

/** The upper of the two middle values, where there are two. NaN of none. */
export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? NaN;
}

/** The value that comes most often. */
export function mode<T>(values: readonly T[]): T | undefined {
  const times = (value: T): number => values.filter((one) => one === value).length;
  return distinct(values).sort((one, other) => times(other) - times(one))[0];
}

/** From 0 to 1, and 0 of none. */
export function shareOf<T>(values: readonly T[], counts: (value: T) => unknown): number {
  return values.filter(counts).length / Math.max(1, values.length);
}

/** How much the values rise from one to the next, along the straight line that fits them best. */
export function slopeOf(values: readonly number[]): number {
  const { length } = values;
  const sum = values.reduce((total, value, at) => total + value * (at - (length - 1) / 2), 0);
  return (12 * sum) / (length * (length * length - 1));
}
