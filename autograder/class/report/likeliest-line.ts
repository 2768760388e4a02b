// The top suspect of `arcade why`, for the first failure that a student may see.
import * as z from "zod";
import type { CheckResult, Result } from "../../runner/result";
import { failuresOf } from "../../runner/verdicts";
import { STYLE_PART } from "../../style/checks";
import { isHidden } from "../settings/apply";
import type { AssignmentSettings } from "../settings/schema";

export interface LineTask {
  type: "likeliestLine";
  checkId: string;
  /** The hidden checks. They do not run, so neither a rank nor a reason can tell of them. */
  skip: string[];
}

export const likeliestLineSchema = z
  .object({
    check: z.string(),
    /** What the check said when the line was found. */
    message: z.string(),
    file: z.string(),
    line: z.number(),
    code: z.string(),
    reason: z.string(),
  })
  .nullable();
export type LikeliestLine = z.infer<typeof likeliestLineSchema>;

/** Undefined if no failure in view needs one. */
export function lineTaskFor(result: Result, settings: AssignmentSettings): LineTask | undefined {
  const hidden = result.checks.filter((check) => isHidden(check, settings));
  const first = failuresOf(result).find(
    (check) => check.part !== STYLE_PART && !hidden.includes(check),
  );
  return first && { type: "likeliestLine", checkId: first.id, skip: hidden.map(({ id }) => id) };
}

/** A marker's verdict, or a failure on a private seed alone, has other words and so no line. */
export function lineOf({ id, message }: CheckResult, found?: LikeliestLine): LikeliestLine {
  return found?.check === id && found.message === message ? found : null;
}
