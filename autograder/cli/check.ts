import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { ASSIGNMENTS, findAssignment } from "../assignments";
import type { Assignment } from "../assignments/assignment";
import { nodeGrader } from "../runner/node-grader";
import type { Result } from "../runner/result";
import { loadSubmission } from "../workspace/load-submission";
import { DEFAULT_SEED, examples, withCodeOptions, type CodeOptions } from "./options";
import { formatResult, outputStyle } from "./report";

export function addCheck(program: Command): void {
  withCodeOptions(program.command("check"))
    .description("run the checks; exits 0 when satisfactory or better, 1 when not yet")
    .argument("[id]", "the assignment; all of them if left out")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples("arcade check froggy", "arcade check froggy --dir work.zip --json"),
    )
    .action(async (id: string | undefined, options: CodeOptions & { json?: boolean }) => {
      if (id === undefined && options.dir !== undefined) {
        throw new UserError(
          `Say which assignment it holds: arcade check <id> --dir ${options.dir}`,
        );
      }
      const results = await gradeEach(
        id === undefined ? ASSIGNMENTS : [findAssignment(id)],
        options,
      );
      if (options.json)
        console.log(JSON.stringify(id === undefined ? results : results[0], null, 2));
      else console.log(results.map((result) => formatResult(result, outputStyle())).join("\n\n"));
      process.exitCode = results.some(({ level }) => level === "incomplete") ? 1 : 0;
    });
}

/** One at a time, in one Worker, which keeps the command's memory low. */
export async function gradeEach(
  assignments: readonly Assignment[],
  options: CodeOptions,
): Promise<Result[]> {
  const grader = nodeGrader();
  const results: Result[] = [];
  try {
    for (const assignment of assignments) {
      const { setup, notes } = loadSubmission(assignment, options);
      const seed = options.seed ?? DEFAULT_SEED;
      results.push(await grader.grade({ assignment: assignment.game.id, setup, notes, seed }));
    }
    return results;
  } finally {
    grader.close();
  }
}
