import type { Grader } from "./grader";
import { allPass, byPart, type CheckResult, type Level, type Result } from "./result";
import type { GradeRequest } from "./run-checks";

/** A result, and what a student is told beside it. Both lists hold ids of failed checks. */
export interface Graded {
  result: Result;
  clips: string[];
  /** Those that ran into an error in the code, which may have nothing to do with their title. */
  crashes: string[];
}

export async function gradeForStudent(grader: Grader, request: GradeRequest): Promise<Graded> {
  const [clips, crashes]: string[][] = [[], []];
  const result = await grader.grade(request, ({ id, status }, hasClip, crashed) => {
    if (hasClip) clips.push(id);
    if (crashed && status === "failed") crashes.push(id);
  });
  return { result, clips, crashes };
}

/** The check as a student reads it: an error is not passed off as a broken rule. */
export function explained(check: CheckResult, { crashes }: Pick<Graded, "crashes">): CheckResult {
  if (!crashes.includes(check.id)) return check;
  // With no line to show, it may be a check or a rig that found nothing to go on with.
  const heading = check.location
    ? "Your code stopped before this could be judged"
    : "This could not be judged yet";
  return { ...check, message: `${heading}:\n${check.message}` };
}

/** The failures in the order to mend them: what satisfactory needs comes first. */
export function failuresOf({ checks }: Result): CheckResult[] {
  const failed = checks.filter(({ status }) => status === "failed");
  return failed.toSorted((first, second) => +first.starred - +second.starred);
}

/** What a student reads where the grader could not tell. */
export function unsureNotice({ unsure }: Result): string | undefined {
  return unsure && `This mark may be too low, so a person must confirm it. ${unsure}`;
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
    const next = after.level === "excellent" ? allPass(after) : "The checks with * are left.";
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
