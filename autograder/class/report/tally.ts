import { isHidden } from "../settings/apply";
import { gistOf } from "../marking/mistake";
import type { StudentRecord } from "../marks/results";
import type { GradedClass } from "./graded-class";
import type { CheckTally, MistakeGroup, Overview } from "./data";

/** A check gets groups for its commonest messages, and one more for all the rest. */
const GROUPS_PER_CHECK = 3;

export function tallyChecks({ results, settings }: GradedClass): CheckTally[] {
  const tallies = new Map<string, CheckTally>();
  for (const check of results.students.flatMap(({ result }) => result?.checks ?? [])) {
    const { id, part, title } = check;
    const counts = { passed: 0, failed: 0, blocked: 0 };
    const tally = tallies.get(id) ?? {
      id,
      part,
      title,
      isHidden: isHidden(check, settings),
      ...counts,
    };
    tally[check.status]++;
    tallies.set(id, tally);
  }
  return [...tallies.values()].sort((first, second) => second.failed - first.failed);
}

/** The largest first. A blocked check is no mistake: its cause is in another group. */
export function groupByMistake(students: readonly StudentRecord[]): MistakeGroup[] {
  const byCheck = new Map<string, Map<string, MistakeGroup>>();
  for (const [place, { result }] of students.entries()) {
    for (const { id: checkId, status, message } of result?.checks ?? []) {
      if (status !== "failed") continue;
      const groups = byCheck.get(checkId) ?? new Map<string, MistakeGroup>();
      const gist = gistOf(message);
      const group = groups.get(gist) ?? { checkId, message, students: [], isMixed: false };
      group.students.push(place);
      byCheck.set(checkId, groups.set(gist, group));
    }
  }
  return [...byCheck.values()]
    .flatMap((groups) => withRareMerged([...groups.values()]))
    .sort(largestFirst);
}

function withRareMerged(groups: MistakeGroup[]): MistakeGroup[] {
  const common = groups
    .sort(largestFirst)
    .slice(0, GROUPS_PER_CHECK)
    .filter(({ students }) => students.length > 1);
  const rare = groups.slice(common.length);
  if (rare.length < 2) return groups;
  const mixed = { ...rare[0], students: rare.flatMap(({ students }) => students), isMixed: true };
  return [...common, mixed];
}

function largestFirst(first: MistakeGroup, second: MistakeGroup): number {
  return second.students.length - first.students.length;
}

export function distributionOf({ results, settings }: GradedClass): Overview["distribution"] {
  const marks = results.students.flatMap(({ mark }, place) => (mark ? [{ ...mark, place }] : []));
  const holding = (test: (mark: (typeof marks)[number]) => boolean): number[] =>
    marks.filter(test).map(({ place }) => place);
  if (marks.length > 0 && marks.every(({ grade }) => grade !== null)) {
    const cutOffs = settings.letters ?? {};
    const letters = [...new Set([...Object.keys(cutOffs), ...marks.map(({ grade }) => grade!)])];
    return letters
      .sort((first, second) => cutOffs[second] - cutOffs[first] || byLetter(first, second))
      .map((label) => ({ label, students: holding(({ grade }) => grade === label) }));
  }
  return Array.from({ length: 11 }, (_, step) => 10 - step).map((tenth) => ({
    label: tenth === 10 ? "100%" : `${tenth * 10}–${tenth * 10 + 9}`,
    students: holding(
      ({ score, maxScore }) => Math.min(10, Math.floor((10 * score) / maxScore + 1e-9)) === tenth,
    ),
  }));
}

/** A+, A, A-, B+ and so on. */
function byLetter(first: string, second: string): number {
  const key = (letter: string): string =>
    letter[0] + (letter.endsWith("+") ? 0 : letter.endsWith("-") ? 2 : 1);
  return key(first) < key(second) ? -1 : 1;
}
