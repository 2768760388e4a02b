import type { Grader } from "../runner/grader";
import type { WorkerTools } from "../runner/lab";
import type { GradeRequest } from "../runner/run-checks";
import type { Comparison, Recorded } from "./compare-traced";
import type { Investigation } from "./investigate";

type WhyTask = { checkId?: string } | { recorded: Recorded };

/** For a Worker's `checkService`. */
export async function runWhyTask(request: GradeRequest, tools: WorkerTools): Promise<unknown> {
  const task = request.task as WhyTask;
  if ("recorded" in task)
    return (await import("./compare-traced")).compareTraced(request, tools, task.recorded);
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

/** Investigates the first failure, and says what tracing changes in the frames and verdicts. */
export function compareTracedWith(
  grader: Grader,
  request: GradeRequest,
  recorded: Recorded,
): Promise<Comparison> {
  // Recording takes many times as long as grading.
  return grader.runTask(request, { recorded }, { seconds: Infinity }) as Promise<Comparison>;
}
