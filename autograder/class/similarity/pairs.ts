// No pass over all pairs: each submission is compared with a few that share its rare fingerprints.
import { STRIDE, type Fingerprints } from "./fingerprints";
import { Holders } from "./holders";

const NEIGHBOURS = 3;
const CANDIDATES = 5;
const PAIRS_EACH = 2;
const LEAST_SHARE = 0.5;
/** In fingerprints that only two people have: about fifteen lines. */
const LEAST_EVIDENCE = 20;

export interface SimilarPair {
  /** Places in the list of submissions, the lower first. */
  between: [number, number];
  /** How much of the smaller one's uncommon code is also in the other, from 0 to 1. */
  share: number;
  /** The shared fingerprints, each weighed by how rare it is. */
  evidence: number;
}

export interface Passages {
  file: string;
  lines: number[];
}

export class Comparison {
  private readonly holders: Holders;
  /** For each submission, the weight of each of its hashes. */
  private readonly weights: Float32Array[];
  private readonly totals: number[];

  constructor(private readonly submissions: readonly Fingerprints[]) {
    this.holders = new Holders(submissions);
    this.weights = this.holders.hashes.map((hashes) =>
      Float32Array.from(hashes, (hash) => this.weightOf(hash)),
    );
    this.totals = this.weights.map((weights) => weights.reduce((sum, one) => sum + one, 0));
  }

  /** The strongest first. */
  pairs(): SimilarPair[] {
    const found = new Map<string, SimilarPair>();
    for (const owner of this.submissions.keys()) {
      const best = this.candidatesFor(owner)
        .map((other) => this.compare(Math.min(owner, other), Math.max(owner, other)))
        .filter(({ share, evidence }) => share >= LEAST_SHARE && evidence >= LEAST_EVIDENCE)
        .sort(strongestFirst);
      for (const pair of best.slice(0, PAIRS_EACH)) found.set(pair.between.join(), pair);
    }
    return [...found.values()].sort(strongestFirst);
  }

  /** The lines that match, for each two files that have any. Most lines first. */
  matches({ between }: SimilarPair): [Passages, Passages][] {
    const [one, other] = between.map((owner) => this.submissions[owner]);
    const places = new Map<number, number>();
    for (let at = 0; at < other.numbers.length; at += STRIDE) places.set(other.numbers[at], at);
    const lines = new Map<string, { file: string; lines: Set<number> }[]>();
    for (let at = 0; at < one.numbers.length; at += STRIDE) {
      const there = places.get(one.numbers[at]);
      if (there === undefined || this.weightOf(one.numbers[at]) === 0) continue;
      const runs = [runAt(one, at), runAt(other, there)];
      const key = JSON.stringify(runs.map(({ file }) => file));
      const sides = lines.get(key) ?? runs.map(({ file }) => ({ file, lines: new Set<number>() }));
      lines.set(key, sides);
      for (const [side, { from, to }] of runs.entries()) {
        for (let line = from; line <= to; line++) sides[side].lines.add(line);
      }
    }
    return [...lines.values()]
      .map((sides) => sides.map(({ file, lines }) => ({ file, lines: [...lines] })))
      .map(([left, right]): [Passages, Passages] => [left, right])
      .sort(([first], [second]) => second.lines.length - first.lines.length);
  }

  /** 1 for what one or two have, less as more do, and 0 for what most of the class has. */
  private weightOf(hash: number): number {
    const [holders, size] = [this.holders.count(hash), this.submissions.length];
    if (holders <= 2) return 1;
    return holders > size / 2 ? 0 : Math.log(size / holders) / Math.log(size / 2);
  }

  private candidatesFor(owner: number): number[] {
    const votes = new Map<number, number>();
    for (const [at, hash] of this.holders.hashes[owner].entries()) {
      const weight = this.weights[owner][at];
      for (const other of weight > 0 ? this.holders.near(hash, owner, NEIGHBOURS) : []) {
        votes.set(other, (votes.get(other) ?? 0) + weight);
      }
    }
    const ranked = [...votes].sort(([, first], [, second]) => second - first);
    return ranked.slice(0, CANDIDATES).map(([other]) => other);
  }

  private compare(one: number, other: number): SimilarPair {
    const [mine, theirs] = [this.holders.hashes[one], this.holders.hashes[other]];
    let [evidence, there] = [0, 0];
    for (let at = 0; at < mine.length; at++) {
      while (theirs[there] < mine[at]) there++;
      if (theirs[there] === mine[at]) evidence += this.weights[one][at];
    }
    const share = evidence / Math.min(this.totals[one], this.totals[other]);
    return { between: [one, other], share, evidence };
  }
}

function strongestFirst(first: SimilarPair, second: SimilarPair): number {
  return second.share * second.evidence - first.share * first.evidence;
}

function runAt(
  { files, numbers }: Fingerprints,
  at: number,
): { file: string; from: number; to: number } {
  return { file: files[numbers[at + 1]], from: numbers[at + 2], to: numbers[at + 3] };
}
