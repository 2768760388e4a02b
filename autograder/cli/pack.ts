import path from "node:path";
import type { Command } from "commander";
import { count, printable } from "../../engine/core/text";
import { findAssignment } from "../catalog";
import { findExerciseFolder } from "../submission/disk";
import { commandLine, shownPath } from "./command-line";
import { gradeEach } from "./grading";
import { examples } from "./options";
import { standing } from "./report";

export function addPack(program: Command): void {
  program
    .command("pack")
    .description("make the zip to hand in, and say what it would score")
    .argument("<id>", "the assignment")
    .option("--out <file>", "where to write it; <id>.zip in the workspace if left out")
    .option("--dir <path>", "use the student's files in this folder or zip")
    .addHelpText("after", examples("arcade pack froggy", "arcade pack froggy --out my-froggy.zip"))
    .action(async (id: string, options: { out?: string; dir?: string }) => {
      const assignment = findAssignment(id);
      const { dir, out = usualPlace(assignment.game.id, dir) } = options;
      const { packWork } = await import("../workspace/pack");
      const { paths, bytes, notes, backupFolder } = packWork(assignment, { out, dir });
      const size = `${count(paths.length, "file")}, ${Math.ceil(bytes / 1024)} kB`;
      const lines = [`Wrote ${out} (${size}):`, ...paths.map((file) => `  ${file}`)];
      if (backupFolder) lines.push(`The zip that was there is now in ${shownPath(backupFolder)}`);
      console.log(printable([...lines, ...notes.map((note) => `Note: ${note}`)].join("\n")));

      // The zip itself is graded, so this is the score of what will be handed in.
      const [{ result }] = await gradeEach([assignment], { dir: out });
      const { hiddenChecks } = result;
      const basis = hiddenChecks ? "On the checks that you have" : "As it stands";
      console.log(`\n${basis}, it would score:\n  ${standing(result)}`);
      if (hiddenChecks) {
        const more = count(hiddenChecks, "more check remains", "more checks remain");
        console.log(`${more}, hidden by your instructor, so this is not your mark.`);
      }
      if (result.level !== "excellent") {
        console.log(`See what is missing: ${commandLine(["check", result.assignment], { dir })}`);
      }
      console.log(printable(`It is not handed in yet. Upload ${out} where your course asks.`));
    });
}

/** Inside the assignment's folder, an old zip would look like a second version of the work. */
function usualPlace(id: string, dir: string | undefined): string {
  const folder = dir === undefined ? findExerciseFolder(id) : undefined;
  return folder ? shownPath(path.join(folder, "..", "..", `${id}.zip`)) : `${id}.zip`;
}
