import type { Command } from "commander";
import { printable } from "../../engine/core/text";
import { examples } from "./options";

export function addRelease(program: Command): void {
  program
    .command("release")
    .description("build what students receive: a package to install, and the static site")
    .requiredOption("--out <dir>", "the folder for both")
    .option("--settings <file>", "course settings: their hidden checks are cut out")
    .addHelpText("after", examples("arcade release --out release --settings course.yaml"))
    .action(async (options: { out: string; settings?: string }) => {
      const { release } = await import("../class/release/release");
      console.log(printable((await release(options)).join("\n")));
    });
}
