import { STRIDE, type Fingerprints } from "./fingerprints";

/** More than any class, and small enough that a hash times this is still an exact number. */
const OWNERS = 2 ** 24;

/** Who holds each hash. It is one sorted array, since a map of lists would take ten times the memory. */
export class Holders {
  /** For each submission, its hashes in order, each once. */
  readonly hashes: Uint32Array[];
  private readonly rows: Float64Array;

  constructor(submissions: readonly Fingerprints[]) {
    this.hashes = submissions.map(({ numbers }) => {
      const hashes = new Set<number>();
      for (let at = 0; at < numbers.length; at += STRIDE) hashes.add(numbers[at]);
      return Uint32Array.from(hashes).sort();
    });
    this.rows = new Float64Array(this.hashes.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const [owner, hashes] of this.hashes.entries()) {
      for (const hash of hashes) this.rows[at++] = hash * OWNERS + owner;
    }
    this.rows.sort();
  }

  count(hash: number): number {
    return this.placeOf(hash + 1, 0) - this.placeOf(hash, 0);
  }

  /** Up to `reach` other holders on each side of this one. */
  near(hash: number, owner: number, reach: number): number[] {
    const place = this.placeOf(hash, owner);
    const others: number[] = [];
    for (let at = place - reach; at <= place + reach; at++) {
      const other = this.rows[at] - hash * OWNERS;
      if (at !== place && other >= 0 && other < OWNERS) others.push(other);
    }
    return others;
  }

  private placeOf(hash: number, owner: number): number {
    let [low, high] = [0, this.rows.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.rows[middle] < hash * OWNERS + owner) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
