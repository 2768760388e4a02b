import type { Problem } from "../../engine/core/fault";
import type { CheckResult } from "./result";
import { Scorecard, type Check } from "./scorecard";

/** How far grading had come when the submission's time ran out. */
export interface OutOfTime {
  judged: CheckResult[];
  cause: Problem;
}

/** The verdicts that were reached stand. The next check fails, and the rest wait for it. */
export function verdictsOutOfTime(checks: Check[], { judged, cause }: OutOfTime): CheckResult[] {
  const card = new Scorecard();
  return checks.map(
    (check) =>
      judged.find(({ id }) => id === check.id) ??
      card.blockIfUnready({ ...check, needsProgress: false }, true) ??
      card.fail(check, cause),
  );
}
