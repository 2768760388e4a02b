import type { Command } from "commander";
import { printable } from "../../engine/core/text";
import type { ReleaseRequest } from "../publish/release/release";
import { examples } from "./options";

export function addRelease(program: Command): void {
  program
    .command("release")
    .description("build what students receive: a package to install, and the static site")
    .requiredOption("--out <dir>", "the folder for both")
    .option("--settings <file>", "course settings: their hidden checks are cut out")
    .option("--only <ids>", "hand out just these assignments, such as froggy,beathero", (ids) =>
      ids.trim().split(/\s*,\s*/),
    )
    .addHelpText(
      "after",
      examples(
        "arcade release --out release --settings course.yaml",
        "arcade release --out week-1 --only froggy",
      ),
    )
    .action(async (options: ReleaseRequest) => {
      const { release } = await import("../publish/release/release");
      console.log(printable((await release(options)).join("\n")));
    });
}
