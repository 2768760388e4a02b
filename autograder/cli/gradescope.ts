import type { Command } from "commander";
import { printable } from "../../engine/core/text";
import type { ZipRequest } from "../publish/gradescope/make-zip";
import { examples } from "./options";

export function addGradescope(program: Command): void {
  program
    .command("gradescope")
    .description("build the autograder zip for Gradescope")
    .argument("<id>", "the assignment")
    .requiredOption("--out <file>", "the zip to write")
    .option("--settings <file>", "course settings: points, hidden checks, the seed and late rules")
    .option(
      "--node <tarball>",
      "put this Linux build of Node in the zip, so that setup downloads none",
    )
    .addHelpText(
      "after",
      examples("arcade gradescope <id> --out autograder.zip --settings course.yaml"),
    )
    .action(async (assignment: string, options: Omit<ZipRequest, "assignment">) => {
      const { makeGradescopeZip } = await import("../publish/gradescope/make-zip");
      console.log(printable((await makeGradescopeZip({ assignment, ...options })).join("\n")));
    });
}
