// No pass over all pairs: each submission is compared with a few that share its rare fingerprints.
import { STRIDE, type Fingerprints, type Language } from "./fingerprints";
import { Holders } from "./holders";

const NEIGHBOURS = 4;
const CANDIDATES = 6;
const PAIRS_EACH = { classmates: 4, others: 2 };
const MIN_SHARE = 0.5;
/** With this much of the solution, it does not matter how many others have it too. */
const MIN_SHARE_OF_SOLUTION = 0.8;
/** In a smaller class, half of the students are still few enough to have copied from one. */
const MIN_CLASS_SIZE = 20;
const RULES = {
  // In fingerprints that only two people have: about fifteen lines of code, or six of a shader.
  code: { minEvidence: 20, countsCopiesOnce: true },
  // Many can write the same few lines of a shader by themselves.
  shaders: { minEvidence: 90, countsCopiesOnce: false },
};

/** The list of submissions starts with the class. The rest are only compared with it. */
export interface Lineup {
  classSize: number;
  /** The solution's place in the list. */
  solution?: number;
}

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

  constructor(
    private readonly submissions: readonly Fingerprints[],
    private readonly lineup: Lineup = { classSize: submissions.length },
    private readonly language: Language = "code",
  ) {
    this.holders = new Holders(submissions, RULES[language].countsCopiesOnce);
    this.weights = this.holders.hashes.map((hashes) =>
      Float32Array.from(hashes, (hash) => this.weightOf(hash)),
    );
    this.totals = this.weights.map((weights) => weights.reduce((sum, one) => sum + one, 0));
  }

  /** The strongest first. */
  pairs(): SimilarPair[] {
    const found = new Map<string, SimilarPair>();
    const { classSize, solution } = this.lineup;
    const { minEvidence } = RULES[this.language];
    const isLead = ({ share, evidence }: SimilarPair): boolean =>
      share >= MIN_SHARE && evidence >= minEvidence;
    for (let owner = 0; owner < classSize; owner++) {
      const strongest = (others: number[], most: number): SimilarPair[] =>
        others
          .slice(0, CANDIDATES)
          .map((other) => this.compare(Math.min(owner, other), Math.max(owner, other)))
          .filter(isLead)
          .sort(strongestFirst)
          .slice(0, most);
      const candidates = this.candidatesFor(owner).filter((other) => other !== solution);
      const pairs = [
        ...strongest(
          candidates.filter((other) => other < classSize),
          PAIRS_EACH.classmates,
        ),
        ...strongest(
          candidates.filter((other) => other >= classSize),
          PAIRS_EACH.others,
        ),
        ...(solution === undefined ? [] : [this.withSolution(owner, solution)].filter(isLead)),
      ];
      for (const pair of pairs) found.set(pair.between.join(), pair);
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
      if (there === undefined) continue;
      if (between[1] !== this.lineup.solution && this.weightOf(one.numbers[at]) === 0) continue;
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
    const holders = this.holders.count(hash);
    const size = Math.max(MIN_CLASS_SIZE, this.submissions.length);
    if (holders <= 2) return 1;
    return holders > size / 2 ? 0 : Math.log(size / holders) / Math.log(size / 2);
  }

  /** The likeliest first. */
  private candidatesFor(owner: number): number[] {
    const { classSize } = this.lineup;
    const hasOthers = classSize < this.submissions.length;
    const votes = new Map<number, number>();
    const vote = (other: number, weight: number): unknown =>
      votes.set(other, (votes.get(other) ?? 0) + weight);
    for (const [at, hash] of this.holders.hashes[owner].entries()) {
      const weight = this.weights[owner][at];
      if (weight === 0) continue;
      for (const other of this.holders.near(hash, owner, NEIGHBOURS))
        if (other < classSize) vote(other, weight);
      for (const other of hasOthers ? this.holders.near(hash, classSize - 1, NEIGHBOURS) : [])
        if (other >= classSize) vote(other, weight);
    }
    return [...votes].sort(([, first], [, second]) => second - first).map(([other]) => other);
  }

  private withSolution(owner: number, solution: number): SimilarPair {
    const evidence = this.shared(owner, solution).length;
    const share = evidence / this.holders.hashes[solution].length;
    return this.language === "code" && share >= MIN_SHARE_OF_SOLUTION
      ? { between: [owner, solution], share, evidence }
      : this.compare(owner, solution);
  }

  private compare(one: number, other: number): SimilarPair {
    const evidence = this.shared(one, other).reduce((sum, at) => sum + this.weights[one][at], 0);
    const share = evidence / Math.min(this.totals[one], this.totals[other]);
    return { between: [one, other], share, evidence };
  }

  /** The places, among the first one's hashes, of those that both have. */
  private shared(one: number, other: number): number[] {
    const [mine, theirs] = [this.holders.hashes[one], this.holders.hashes[other]];
    const places: number[] = [];
    for (let [at, there] = [0, 0]; at < mine.length; at++) {
      while (theirs[there] < mine[at]) there++;
      if (theirs[there] === mine[at]) places.push(at);
    }
    return places;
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
