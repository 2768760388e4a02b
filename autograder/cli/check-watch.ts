import { messageOf } from "../../engine/core/fault";
import { printable } from "../../engine/core/text";
import { hasTerminal } from "../../engine/terminal/has-terminal";
import type { Assignment } from "../catalog/assignment";
import type { Progress } from "../runner/check-loop";
import { printAfterVerdicts } from "./after-verdicts";
import type { CheckOptions } from "./check";
import { requestFor } from "./grading";
import { LiveChecks } from "./live-checks";
import { formatResult, outputStyle } from "./report";

/** `check --watch`: the dashboard on a terminal, and otherwise a report for each save. */
export async function checkAtEverySave(
  assignments: readonly Assignment[],
  options: CheckOptions,
): Promise<void> {
  // A path that is wrong from the start is a wrong call.
  for (const assignment of assignments) requestFor(assignment, options);
  if (hasTerminal() && !options.json) {
    return (await import("./dashboard/open")).openDashboard(assignments, options);
  }
  /** By assignment: the results that are printed and not yet explained. */
  const unexplained = new Map<string, Progress>();
  let explaining = new AbortController();

  async function explain(signal: AbortSignal): Promise<void> {
    const context = { options, isOneOfSeveral: assignments.length > 1, signal };
    for (const [id, { request, graded }] of unexplained) {
      if (request && graded) await printAfterVerdicts(request, graded.result, context);
      unexplained.delete(id);
    }
  }

  function print(id: string, progress: Progress): void {
    const { graded, problem, news, isChecking } = progress;
    explaining.abort();
    unexplained.delete(id);
    if (isChecking) return;
    if (problem !== undefined || !graded) console.error(printable(problem ?? ""));
    else if (options.json) console.log(JSON.stringify(graded.result));
    else {
      console.log(formatResult(graded, options, outputStyle()));
      if (news) console.log(`\n${news.text}`);
      if (live.isChecking) console.log();
      unexplained.set(id, progress);
    }
    if (unexplained.size === 0 || live.isChecking) return;
    const { signal } = (explaining = new AbortController());
    void explain(signal)
      .catch((error: unknown) => signal.aborted || console.error(printable(messageOf(error))))
      .then(() => signal.aborted || console.log("\nWaiting for a save. Ctrl-C stops.\n"));
  }

  const live = new LiveChecks(assignments, { ...options, onChange: print });
  await live.start();
  // A reader that has gone, such as `head`, would otherwise leave this running for ever.
  await new Promise((resolve) => process.stdout.once("error", resolve));
  explaining.abort();
  await live.close();
}
