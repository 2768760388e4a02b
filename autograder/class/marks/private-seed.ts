import { DEFAULT_SEED, type CheckResult, type Result } from "../../runner/result";
import type { AssignmentSettings } from "../settings/schema";

const NOTE =
  "The points come from a run on your course's private random numbers. " +
  "The messages, and anything that your code printed, come from a run on the public ones.";
const PRIVATE_REASON = "The grader could not tell, on the course's private random numbers.";

export function hasPrivateSeed({ seed }: Result, { published }: AssignmentSettings): boolean {
  return seed !== DEFAULT_SEED && !published;
}

/**
 * The same marks, with nothing that the student's code produced under a private seed: it could put
 * its random numbers into any message, place, note or output. Those come from the public seed.
 * @param gradeOnPublicSeed grades the same work on `DEFAULT_SEED`
 */
export async function withoutPrivateSeed(
  result: Result,
  settings: AssignmentSettings,
  gradeOnPublicSeed: () => Promise<Result | undefined>,
): Promise<Result> {
  if (!hasPrivateSeed(result, settings)) return result;
  const { format, assignment, course, level, score, maxScore, grade } = result;
  // The marks stand, even if there is nothing to say about them.
  const publicResult = await gradeOnPublicSeed().catch(() => undefined);
  const { notes = [], output = "", unsure = PRIVATE_REASON } = publicResult ?? {};
  const checks = result.checks.map((check) => {
    const { id, part, title, starred, status, points, maxPoints } = check;
    const mark = { id, part, title, starred, status, points, maxPoints, message: "" };
    return status === "passed" ? mark : { ...mark, ...explanationOf(check, result, publicResult) };
  });
  const hasWords = output !== "" || checks.some(({ message }) => message !== "");
  return {
    ...{
      format,
      assignment,
      ...(course && { course }),
      seed: DEFAULT_SEED,
      level,
      score,
      maxScore,
    },
    ...(grade && { grade }),
    ...(result.unsure && { unsure }),
    checks,
    notes: hasWords ? [...notes, NOTE] : notes,
    output,
  };
}

function explanationOf(
  check: CheckResult,
  result: Result,
  publicResult: Result | undefined,
): Pick<CheckResult, "status" | "message" | "location"> {
  const same = publicResult?.checks.find(({ id }) => id === check.id);
  const waitsForPass =
    same?.status === "blocked" &&
    result.checks.some(({ status, title }) => status === "passed" && same.message.endsWith(title));
  if (same && same.status !== "passed" && !waitsForPass) {
    const { status, message, location } = same;
    return { status, message, ...(location && { location }) };
  }
  if (check.status === "blocked") {
    return { status: "blocked", message: "This waits for an earlier check." };
  }
  const message =
    "This failed on your course's private random numbers, so what it saw is not shown. " +
    `Your code must keep the rule on any numbers. Try others: arcade check ${result.assignment} --seed 2`;
  return { status: "failed", message };
}
