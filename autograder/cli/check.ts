import type { Command } from "commander";
import { allAssignments, findAssignment } from "../catalog";
import { UserError } from "../../engine/core/fault";
import { commandLine } from "./command-line";
import { gradeEach, requestFor } from "./grading";
import { examples, withCodeOptions, withPollOption, type WatchingOptions } from "./options";
import { formatResult, outputStyle } from "./report";

export interface CheckOptions extends WatchingOptions {
  json?: boolean;
  watch?: boolean;
}

export function addCheck(program: Command): void {
  const command = withCodeOptions(program.command("check"))
    .description("run the checks; exits 0 when satisfactory or better, 1 when not yet")
    .argument("[id]", "the assignment; all of them if left out")
    .option("--json", "print the result as JSON")
    .option("--watch", "check again at every save");
  withPollOption(command)
    .addHelpText(
      "after",
      examples(
        "arcade check froggy",
        "arcade check froggy --watch",
        "arcade check froggy --dir work.zip --json",
      ),
    )
    .action(async (id: string | undefined, options: CheckOptions) => {
      if (id === undefined && options.dir !== undefined) {
        const example = commandLine(["check", allAssignments()[0].game.id], options);
        throw new UserError(`Say which assignment it holds, as in: ${example}`);
      }
      const assignments = id === undefined ? allAssignments() : [findAssignment(id)];
      if (options.watch || options.poll) {
        return (await import("./check-watch")).checkAtEverySave(assignments, options);
      }
      const all = await gradeEach(assignments, options);
      const results = all.map(({ result }) => result);
      console.log(
        options.json
          ? JSON.stringify(id === undefined ? results : results[0], null, 2)
          : all.map((graded) => formatResult(graded, options, outputStyle())).join("\n\n"),
      );
      process.exitCode = results.some(({ level }) => level === "incomplete") ? 1 : 0;
      if (options.json) return;
      const { printAfterVerdicts } = await import("./after-verdicts");
      for (const [at, assignment] of assignments.entries()) {
        const context = { options, isOneOfSeveral: assignments.length > 1 };
        await printAfterVerdicts(requestFor(assignment, options), results[at], context);
      }
    });
}
