export interface LetterRules {
  /** The least share of the unstarred points, in percent, that earns each letter. */
  cutOffs: Record<string, number>;
  /** What the game cannot do without. */
  core?: {
    /** Work that passes no check of a feature lacks it altogether. */
    features: Record<string, string[]>;
    /** Checks that may be blocked, but whose failure is as bad as a lacking feature. */
    mustNotFail?: string[];
    /** The best letter for work that falls short of this. */
    bestWithout: string;
  };
  /** The check that turns an A into an A+. */
  aPlus?: string;
}

interface Verdict {
  id: string;
  starred: boolean;
  status: string;
  points: number;
  maxPoints: number;
}

/** A check that is not among these, such as a skipped one, counts toward nothing. */
export function letterOf(
  { cutOffs, core, aPlus }: LetterRules,
  checks: readonly Verdict[],
): string {
  const required = checks.filter(({ starred }) => !starred);
  const earned = required.reduce((sum, { points }) => sum + points, 0);
  const possible = required.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  const isLacking = (ids: string[]): boolean => {
    const verdicts = checks.filter(({ id }) => ids.includes(id));
    return verdicts.length > 0 && verdicts.every(({ status }) => status !== "passed");
  };
  const hasFailed = (id: string): boolean =>
    checks.some((it) => it.id === id && it.status === "failed");
  const isCapped =
    core && (Object.values(core.features).some(isLacking) || core.mustNotFail?.some(hasFailed));
  const ceiling = isCapped ? cutOffs[core.bestWithout] : Infinity;
  const [[letter]] = Object.entries(cutOffs)
    .filter(([, percent]) => percent <= ceiling && earned * 100 >= percent * possible)
    .sort(([, one], [, other]) => other - one);
  const hasOption = checks.some(({ id, status }) => id === aPlus && status === "passed");
  return letter === "A" && hasOption ? "A+" : letter;
}
