import { createHash } from "node:crypto";
import { STRIDE, type Fingerprints } from "./fingerprints";

/** More than any class, and small enough that a hash times this is still an exact number. */
const OWNERS = 2 ** 24;

/** Who holds each hash. It is one sorted array, since a map of lists would take ten times the memory. */
export class Holders {
  /** For each submission, its hashes in order, each once. */
  readonly hashes: Uint32Array[];
  private readonly rows: Float64Array;
  /** How many of the rows before each place count. */
  private readonly counted: Uint32Array;

  /** @param countsCopiesOnce so that code does not become common by being copied whole */
  constructor(submissions: readonly Fingerprints[], countsCopiesOnce: boolean) {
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

    const seen = new Set<string>();
    const counts = this.hashes.map((hashes) => {
      const digest = createHash("sha256").update(hashes).digest("base64");
      const isCopy = countsCopiesOnce && seen.has(digest);
      seen.add(digest);
      return isCopy ? 0 : 1;
    });
    this.counted = new Uint32Array(this.rows.length + 1);
    this.rows.forEach(
      (row, at) => (this.counted[at + 1] = this.counted[at] + counts[row % OWNERS]),
    );
  }

  count(hash: number): number {
    return this.counted[this.placeOf(hash + 1, 0)] - this.counted[this.placeOf(hash, 0)];
  }

  /** Up to `reach` holders on each side of this owner, who need not be one. */
  near(hash: number, owner: number, reach: number): number[] {
    const place = this.placeOf(hash, owner);
    const others: number[] = [];
    for (let at = place - reach; at <= place + reach; at++) {
      const other = this.rows[at] - hash * OWNERS;
      if (other !== owner && other >= 0 && other < OWNERS) others.push(other);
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
