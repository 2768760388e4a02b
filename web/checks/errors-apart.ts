import type { Progress } from "../../autograder/runner/check-loop";
import type { CheckResult, Result } from "../../autograder/runner/result";
import type { Graded, News } from "../../autograder/runner/verdicts";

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

/** After an error, naming a check that passed before would point away from it. */
export function newsToTell({ news, graded }: Progress): News | undefined {
  return news?.isGood || graded?.crashes.length === 0 ? news : undefined;
}

/** The hints are about a check's rule, which code that cannot be read never reached. */
export function isSyntaxError({ part, message }: CheckResult): boolean {
  return part === ERRORS && message.startsWith("Syntax error");
}

function titleOf({ location }: CheckResult): string {
  return `Your code stopped${location ? ` in ${location.file}, line ${location.line}` : ""}`;
}
