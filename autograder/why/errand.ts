import type { Grader } from "../runner/grader";
import type { WorkerTools } from "../runner/lab";
import type { GradeRequest } from "../runner/run-checks";
import type { Investigation } from "./investigate";

type WhyErrand = { checkId?: string } | { comparesTraced: true };

/** For a Worker's `checkService`. */
export async function runWhyErrand(request: GradeRequest, tools: WorkerTools): Promise<unknown> {
  const errand = request.errand as WhyErrand;
  if ("comparesTraced" in errand)
    return (await import("./compare-traced")).compareTraced(request, tools);
  return (await import("./investigate")).investigate(request, tools, errand.checkId);
}

/** `grader`'s Worker runs `runWhyErrand`. */
export function investigateWith(
  grader: Grader,
  request: GradeRequest,
  checkId?: string,
): Promise<Investigation> {
  return grader.errand(request, { checkId }) as Promise<Investigation>;
}

/** What tracing changes in the checks' frames and verdicts, which must be nothing. */
export function compareTracedWith(
  grader: Grader,
  request: GradeRequest,
): Promise<string | undefined> {
  // Every play is recorded, which takes many times as long as grading.
  return grader.errand(request, { comparesTraced: true }, { seconds: Infinity }) as Promise<
    string | undefined
  >;
}
