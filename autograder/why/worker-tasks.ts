import type { Grader } from "../runner/grader";
import type { WorkerTools } from "../runner/lab";
import type { GradeRequest } from "../runner/run-checks";
import type { Investigation } from "./investigate";

type WhyTask = { checkId?: string } | { comparesTraced: true };

/** For a Worker's `checkService`. */
export async function runWhyTask(request: GradeRequest, tools: WorkerTools): Promise<unknown> {
  const task = request.task as WhyTask;
  if ("comparesTraced" in task)
    return (await import("./compare-traced")).compareTraced(request, tools);
  return (await import("./investigate")).investigate(request, tools, task.checkId);
}

/** `grader`'s Worker runs `runWhyTask`. */
export function investigateWith(
  grader: Grader,
  request: GradeRequest,
  checkId?: string,
): Promise<Investigation> {
  return grader.runTask(request, { checkId }) as Promise<Investigation>;
}

/** What tracing changes in the checks' frames and verdicts, which must be nothing. */
export function compareTracedWith(
  grader: Grader,
  request: GradeRequest,
): Promise<string | undefined> {
  // Every play is recorded, which takes many times as long as grading.
  return grader.runTask(request, { comparesTraced: true }, { seconds: Infinity }) as Promise<
    string | undefined
  >;
}
