import type { Location } from "../../engine/core/fault";
import { count } from "../../engine/core/text";
import type { Assignment, CourseName } from "../catalog/assignment";
import { letterOf } from "../catalog/letters";

/** The seed that a student's checks run on, in the terminal and in the browser. */
export const DEFAULT_SEED = 1;

export type Level = "incomplete" | "satisfactory" | "excellent";

export interface CheckResult {
  id: string;
  part: string;
  title: string;
  starred: boolean;
  /** "blocked": it did not pass, and an earlier failure may be why. */
  status: "passed" | "failed" | "blocked";
  points: number;
  maxPoints: number;
  /** "" for a pass. */
  message: string;
  location?: Location;
}

/** What `arcade check --json` prints. The same input gives the same bytes. */
export interface Result {
  format: 1;
  assignment: string;
  /** Set where a course's grader made it, and not ours alone. */
  course?: CourseName;
  seed: number;
  level: Level;
  score: number;
  maxScore: number;
  grade?: string;
  /** Why a person must confirm this result, where the grader could not tell. */
  unsure?: string;
  checks: CheckResult[];
  /** What the grader had to assume. */
  notes: string[];
  /** What the student's code printed, capped. */
  output: string;
  /** Set by a release for students: how many checks it lacks. The rest is about those it has. */
  hiddenChecks?: number;
}

export function resultOf(
  assignment: Assignment,
  {
    seed,
    checks,
    notes,
    output,
    unsure,
  }: Pick<Result, "seed" | "checks" | "notes" | "output" | "unsure">,
): Result {
  return {
    format: 1,
    assignment: assignment.game.id,
    ...(assignment.course && { course: assignment.course }),
    seed,
    level: levelOf(checks),
    score: checks.reduce((sum, check) => sum + check.points, 0),
    maxScore: checks.reduce((sum, check) => sum + check.maxPoints, 0),
    ...(assignment.letters && { grade: letterOf(assignment.letters, checks) }),
    ...(unsure && { unsure }),
    checks,
    notes,
    output,
  };
}

function levelOf(checks: readonly CheckResult[]): Level {
  const unmet = checks.filter((check) => check.status !== "passed");
  if (unmet.length === 0) return "excellent";
  return unmet.every((check) => check.starred) ? "satisfactory" : "incomplete";
}

/** The checks of each part, in order. */
export function byPart(checks: readonly CheckResult[]): Map<string, CheckResult[]> {
  const parts = new Map<string, CheckResult[]>();
  for (const check of checks) parts.set(check.part, [...(parts.get(check.part) ?? []), check]);
  return parts;
}

/** The result of a copy that lacks some checks. A letter would count only the others. */
export function withChecksHidden(result: Result, hiddenChecks: number): Result {
  const note =
    `${count(hiddenChecks, "more check remains", "more checks remain")}, which only your instructor ` +
    "can run. Passing everything here does not mean full marks: go by the handout.";
  return { ...result, grade: undefined, notes: [...result.notes, note], hiddenChecks };
}

/** What to tell a student who has no failure left. */
export function allPass({ hiddenChecks }: Result): string {
  if (!hiddenChecks) return "Every check passes.";
  return `Every check here passes, but ${count(hiddenChecks, "more is", "more are")} hidden.`;
}
