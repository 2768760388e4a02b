import { createInterface } from "node:readline";
import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { printable } from "../../engine/core/text";
import { findAssignment } from "../catalog";
import { findExerciseFolder } from "../submission/disk";
import { shownPath } from "./command-line";
import { examples } from "./options";

export function addReset(program: Command): void {
  program
    .command("reset")
    .description("start an assignment again; asks first, and keeps a backup")
    .argument("<id>", "the assignment")
    .argument("[file]", "just this file")
    .option("-y, --yes", "do not ask")
    .addHelpText("after", examples("arcade reset froggy", "arcade reset froggy Road.ts"))
    .action(async (id: string, file: string | undefined, { yes }: { yes?: boolean }) => {
      const { game } = findAssignment(id);
      const folder = findExerciseFolder(game.id);
      if (!folder) throw new UserError(`There is no exercises/${game.id} here or above to reset.`);
      const { applyReset, planReset } = await import("../workspace/reset");
      const plan = planReset(game.id, folder, file);
      if (plan.size === 0) return console.log("It is already as it was handed out.");
      const files = printable(`${[...plan.keys()].join(", ")} in ${shownPath(folder)}`);
      const question = `This puts ${files} back as handed out.\nA backup is kept. Go on? [y/N] `;
      if (!yes && !(await agrees(question))) {
        process.exitCode = 1;
        return console.log("Nothing was changed.");
      }
      const backup = applyReset(folder, plan);
      console.log(`Reset ${files}.`);
      if (backup) console.log(printable(`Your version is in ${shownPath(backup)}`));
    });
}

async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) {
    throw new UserError("reset asks first, and there is no terminal to ask in. Add --yes.");
  }
  process.stdout.write(question);
  const lines = createInterface({ input: process.stdin });
  try {
    for await (const line of lines) return /^y(es)?$/i.test(line.trim());
    return false;
  } finally {
    lines.close();
  }
}
