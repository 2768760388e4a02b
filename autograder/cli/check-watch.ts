import { printable } from "../../engine/core/text";
import { hasTerminal } from "../../engine/terminal/has-terminal";
import type { Assignment } from "../catalog/assignment";
import type { Progress } from "../runner/check-loop";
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
  const print = ({ graded, problem, news, isChecking }: Progress): void => {
    if (isChecking) return;
    if (problem !== undefined || !graded) console.error(printable(problem ?? ""));
    else if (options.json) console.log(JSON.stringify(graded.result));
    else {
      console.log(formatResult(graded, options, outputStyle()));
      if (news) console.log(`\n${news.text}`);
      console.log("\nWaiting for a save. Ctrl-C stops.\n");
    }
  };
  const live = new LiveChecks(assignments, { ...options, onChange: (_, now) => print(now) });
  await live.start();
  // A reader that has gone, such as `head`, would otherwise leave this running for ever.
  await new Promise((resolve) => process.stdout.once("error", resolve));
  await live.close();
}
