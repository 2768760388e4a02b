import { InvalidArgumentError, Option, type Command } from "commander";
import { messageOf } from "../../engine/core/fault";
import { allAssignments, findAssignment } from "../catalog";
import { examples, wholeNumber } from "./options";

interface AuditOptions {
  seeds: number;
  match?: RegExp;
  mutate?: boolean;
  why?: boolean;
  verbose?: boolean;
}

function regularExpression(source: string): RegExp {
  try {
    return new RegExp(source, "i");
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export function addAudit(program: Command): void {
  program
    .command("audit")
    .description("measure the grader itself; exits 1 on any wrong verdict")
    .argument("[id]", "the assignment; all of them if left out")
    .option("--seeds <n>", "how many seeds the solution must pass on", wholeNumber(1, 100_000), 200)
    .option("--match <pattern>", "only the code whose name or check matches", regularExpression)
    .option("--mutate", "instead, grade mechanical mutants of the solution (slow)")
    .addOption(
      new Option("--why", "instead, measure the suspects of arcade why (slow)").conflicts("mutate"),
    )
    .option("--verbose", "show the message that each planted mistake earns")
    .addHelpText(
      "after",
      examples("arcade audit froggy", "arcade audit --seeds 10", "arcade audit froggy --mutate"),
    )
    .action(async (id: string | undefined, options: AuditOptions) => {
      const { audit, formatAudit, remarkOnUntried } = await import("../audit/audit");
      for (const assignment of id === undefined ? allAssignments() : [findAssignment(id)]) {
        if (options.mutate || options.why) {
          const { report, isSound } = options.why
            ? await (await import("../audit/why-audit")).auditWhy(assignment, options)
            : await (await import("../audit/mutation-audit")).auditMutants(assignment);
          console.log(report);
          if (!isSound) process.exitCode = 1;
          continue;
        }
        const outcomes = await audit(assignment, options.seeds, options.match);
        if (outcomes.length === 0)
          console.error(`Nothing of ${assignment.game.id} matches --match.`);
        console.log(formatAudit(assignment, outcomes, options.verbose ?? false));
        const remark = options.match ? undefined : remarkOnUntried(assignment);
        if (remark) console.log(remark);
        if (outcomes.some(({ wrong }) => wrong !== undefined)) process.exitCode = 1;
      }
    });
}
