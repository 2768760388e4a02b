import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { didYouMean } from "../../engine/core/suggest";
import { ASSIGNMENTS } from "../assignments";
import { findExerciseFolder } from "../workspace/disk";
import { gradeEach } from "./check";
import { standing } from "./report";

/** `arcade` by itself. */
export function addHome(program: Command): void {
  program
    .argument("[command]")
    .usage("[command]")
    .helpCommand(true)
    .action(async (word?: string) => {
      if (word === undefined) return printProgress();
      const names = program.commands.map((command) => command.name());
      const advice = didYouMean(word, names) || " Run arcade --help for the list.";
      throw new UserError(`There is no command "${word}".${advice}`);
    });
}

async function printProgress(): Promise<void> {
  for (const assignment of ASSIGNMENTS) {
    const { id } = assignment.game;
    const progress = findExerciseFolder(id)
      ? standing((await gradeEach([assignment], {}))[0])
      : `no exercises/${id} here`;
    console.log(`${id.padEnd(12)}${progress}`);
  }
  const { id } = ASSIGNMENTS[0].game;
  console.log(`\nRead exercises/${id}/README.md, then try:`);
  console.log(`  arcade check ${id}\n  arcade play ${id}\n  arcade --help`);
}
