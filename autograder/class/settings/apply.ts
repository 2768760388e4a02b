import { UserError } from "../../../engine/core/fault";
import { didYouMean } from "../../../engine/core/suggest";
import { count } from "../../../engine/core/text";
import { findAssignment } from "../../catalog";
import { letterOf } from "../../catalog/letters";
import { resultOf, type CheckResult, type Result } from "../../runner/result";
import type { AssignmentSettings } from "./schema";

/** What a student may see of a result. It never has the seed, which may be private. */
export interface StudentResult extends Pick<Result, "assignment" | "checks" | "notes" | "output"> {
  /** Of the checks shown. */
  score: number;
  maxScore: number;
  /** Left out while checks are hidden, since they would give those verdicts away. */
  level?: Result["level"];
  grade?: string;
  /** A sentence that says how many checks are hidden, if any are. Always show it. */
  remaining?: string;
}

/** The result under the course's points and cut-offs. Refuses settings that name no real check. */
export function applySettings(result: Result, settings: AssignmentSettings): Result {
  requireKnownChecks(result, settings);
  const checks = result.checks.map((check) => {
    if (!Object.hasOwn(settings.points, check.id)) return check;
    const maxPoints = settings.points[check.id];
    return { ...check, points: check.status === "passed" ? maxPoints : 0, maxPoints };
  });
  const weighed = resultOf(findAssignment(result.assignment), { ...result, checks });
  const total = totalOf(checks);
  if (total.maxScore === 0) throw new UserError('The settings\' "points" add up to 0. Raise one.');
  const grade = settings.letters && courseLetter({ ...weighed, ...total }, settings.letters);
  return { ...weighed, ...total, ...(grade && { grade }) };
}

export function hasHiddenChecks({ hidden, published }: AssignmentSettings): boolean {
  return hidden.length > 0 && !published;
}

export function isHidden({ id, part }: CheckResult, settings: AssignmentSettings): boolean {
  return !settings.published && (settings.hidden.includes(id) || settings.hidden.includes(part));
}

/** Takes the hidden checks, and every trace of them, out of a result from `applySettings`. */
export function forStudent(result: Result, settings: AssignmentSettings): StudentResult {
  const { assignment, notes, output, level, grade } = result;
  const hidden = result.checks.filter((check) => isHidden(check, settings));
  const checks = result.checks
    .filter((check) => !hidden.includes(check))
    .map((check) =>
      check.status === "blocked" && hidden.some(({ title }) => check.message.includes(title))
        ? { ...check, message: "This waits for a check that is hidden for now." }
        : check,
    );
  const shown = { assignment, checks, notes, ...totalOf(checks) };
  if (hidden.length === 0) return { ...shown, output, level, ...(grade && { grade }) };
  const remaining =
    `${count(hidden.length, "more check remains", "more checks remain")}, hidden until grades ` +
    "are published. Passing everything shown here does not mean full marks.";
  // What the code printed during a hidden check would show how that check is staged.
  return { ...shown, output: "", remaining };
}

/** An A stays an A+ for work that has what the assignment asks of one, unless the course has its own. */
export function courseLetter(
  result: Pick<Result, "assignment" | "checks" | "score" | "maxScore">,
  letters: Record<string, number>,
): string {
  const letter = letterFor(result, letters);
  if (letter !== "A" || "A+" in letters) return letter;
  const withFullPoints = result.checks.map((check): CheckResult =>
    check.starred ? check : { ...check, status: "passed", points: check.maxPoints },
  );
  const rules = findAssignment(result.assignment).letters;
  return rules && letterOf(rules, withFullPoints) === "A+" ? "A+" : letter;
}

export function letterFor(
  { score, maxScore }: Pick<Result, "score" | "maxScore">,
  letters: Record<string, number>,
): string {
  // Not rounded to hundredths: only the error of the division is forgiven.
  const percent = (100 * score) / maxScore + 1e-9;
  const highestFirst = Object.keys(letters).sort((one, other) => letters[other] - letters[one]);
  return highestFirst.find((letter) => percent >= letters[letter]) ?? highestFirst.at(-1)!;
}

export function toHundredths(points: number): number {
  return Math.round(points * 100 + 1e-7) / 100;
}

function totalOf(checks: readonly CheckResult[]): Pick<Result, "score" | "maxScore"> {
  return {
    score: toHundredths(checks.reduce((sum, check) => sum + check.points, 0)),
    maxScore: toHundredths(checks.reduce((sum, check) => sum + check.maxPoints, 0)),
  };
}

function requireKnownChecks({ assignment, checks }: Result, settings: AssignmentSettings): void {
  const ids = [...checks.map(({ id }) => id), ...findAssignment(assignment).skip];
  const lists = [
    { key: "points", names: Object.keys(settings.points), known: ids },
    { key: "hidden", names: settings.hidden, known: [...ids, ...checks.map(({ part }) => part)] },
  ];
  for (const { key, names, known } of lists) {
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined) continue;
    throw new UserError(
      `The settings' "${key}" names "${unknown}", which is no check of ${assignment}.` +
        (didYouMean(unknown, known) || ` To list the ids: arcade check ${assignment} --json`),
    );
  }
}
