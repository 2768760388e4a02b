import type { Command } from "commander";
import { hasTerminal } from "../../engine/terminal/has-terminal";
import { findAssignment } from "../catalog";
import { requestFor } from "./grading";
import { examples, withCodeOptions, type CodeOptions } from "./options";
import { outputStyle } from "./report";

export function addWhy(program: Command): void {
  withCodeOptions(program.command("why"))
    .description("list the lines that most likely made a check fail, and step through them")
    .argument("<id>", "the assignment")
    .argument("[check-id]", "the check; the first failing one if left out")
    .option("--json", "print the answer as JSON")
    .addHelpText("after", examples("arcade why froggy", "arcade why froggy frog-stays-on-screen"))
    .action(
      async (
        id: string,
        checkId: string | undefined,
        options: CodeOptions & { json?: boolean },
      ) => {
        const request = requestFor(findAssignment(id), options);
        const { canStepThrough, explainFailure } = await import("./why-answer");
        const explanation = await explainFailure(request, { checkId });
        if (options.json) return console.log(JSON.stringify(explanation.answer, null, 2));
        const { formatExplanation } = await import("./why-report");
        console.log(formatExplanation(explanation, outputStyle()));
        if (!hasTerminal() || !canStepThrough(explanation)) return;
        await (await import("./stepper/offer")).offerStepping(explanation, options);
      },
    );
}
