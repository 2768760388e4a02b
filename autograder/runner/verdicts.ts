import type { Grader } from "./grader";
import { byPart, type CheckResult, type Level, type Result } from "./result";
import type { GradeRequest } from "./run-checks";

/** A result, and the ids of its failures that have a clip. */
export interface Graded {
  result: Result;
  clips: string[];
}

export async function gradeForStudent(grader: Grader, request: GradeRequest): Promise<Graded> {
  const clips: string[] = [];
  const result = await grader.grade(request, ({ id }, hasClip) => hasClip && clips.push(id));
  return { result, clips };
}

/** The failures in the order to mend them: what satisfactory needs comes first. */
export function failuresOf({ checks }: Result): CheckResult[] {
  const failed = checks.filter(({ status }) => status === "failed");
  return failed.toSorted((first, second) => +first.starred - +second.starred);
}

export function passedCount(checks: readonly CheckResult[]): number {
  return checks.filter(({ status }) => status === "passed").length;
}

const LEVELS: Level[] = ["incomplete", "satisfactory", "excellent"];

/** The one thing that is most worth saying about a save. */
export interface News {
  isGood: boolean;
  text: string;
}

export function newsBetween(before: Result, after: Result): News | undefined {
  if (LEVELS.indexOf(after.level) > LEVELS.indexOf(before.level)) {
    const next =
      after.level === "excellent" ? "Every check passes." : "The checks with * are left.";
    return { isGood: true, text: `You have reached ${after.level}! ${next}` };
  }
  const passedBefore = ({ id }: CheckResult): boolean =>
    before.checks.some((check) => check.id === id && check.status === "passed");
  const broken = after.checks.find((check) => check.status === "failed" && passedBefore(check));
  if (broken) return { isGood: false, text: `This passed before that save: ${broken.title}` };
  for (const [part, checks] of byPart(after.checks)) {
    const needed = checks.filter(({ starred }) => !starred);
    const isNewlyDone = (some: CheckResult[]): boolean =>
      passedCount(some) === some.length && !some.every(passedBefore);
    if (isNewlyDone(checks)) return { isGood: true, text: `${part} is done!` };
    if (isNewlyDone(needed)) return { isGood: true, text: `${part} is done, but for its *!` };
  }
  if (after.grade !== before.grade && after.score > before.score) {
    return { isGood: true, text: `You have reached grade ${after.grade}!` };
  }
  const gained = after.checks.filter((check) => check.status === "passed" && !passedBefore(check));
  if (gained.length === 0) return undefined;
  const others = gained.length > 1 ? ` (and ${gained.length - 1} more)` : "";
  return { isGood: true, text: `Now passing${others}: ${gained[0].title}` };
}
