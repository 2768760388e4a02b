import type { CheckResult, Result } from "../../autograder/runner/result";
import type { Graded } from "../../autograder/runner/verdicts";

export const ERRORS = "Errors in your code";

/**
 * The result as the page lists it. An error may have nothing to do with the check that ran into it,
 * so it gets a row of its own, at the top. That row keeps the id, which leads to the clip.
 */
export function withErrorsApart({ result, crashes }: Graded): Result {
  const hasCrashed = ({ id }: CheckResult): boolean => crashes.includes(id);
  const errors = result.checks.filter(hasCrashed).map((check) => ({
    ...check,
    part: ERRORS,
    title: titleOf(check),
  }));
  const checks = result.checks.map((check): CheckResult => {
    if (!hasCrashed(check)) return check;
    const message = `${titleOf(check)}, before this could be judged. That error is at the top.`;
    return { ...check, id: `${check.id}/stopped`, status: "blocked", message };
  });
  return { ...result, checks: [...errors, ...checks] };
}

function titleOf({ location }: CheckResult): string {
  return `Your code stopped${location ? ` in ${location.file}, line ${location.line}` : ""}`;
}
