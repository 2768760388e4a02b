import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { closest, didYouMean } from "../../engine/core/suggest";
import { printable } from "../../engine/core/text";
import { hasTerminal } from "../../engine/terminal/has-terminal";
import { allAssignments, hasSolution } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import { gradeForStudent } from "../runner/verdicts";
import { findExerciseFolder } from "../submission/disk";
import { commandLine } from "./command-line";
import { requestFor, withGrader } from "./grading";
import { examples } from "./options";
import { standing } from "./report";

/** What people type for a command that has another name here. */
const SYNONYMS: Record<string, string> = {
  test: "check",
  verify: "check",
  watch: "check --watch",
  run: "play",
  start: "play",
  submit: "pack",
  zip: "pack",
  clip: "replay",
};

/** `arcade` by itself. */
export function addHome(program: Command): void {
  program
    .argument("[command...]")
    .usage("[command]")
    .helpCommand(true)
    .addHelpText(
      "after",
      () => `\nWith no command, it opens the dashboard. The assignments: ${ids().join(", ")}.`,
    )
    .addHelpText(
      "after",
      examples(
        "arcade init my-games            make a folder to work in",
        "arcade play froggy --solution   play the finished game",
        "arcade check froggy             see how your code is doing",
        "arcade help check               more on one command",
      ),
    )
    .action(async ([word]: (string | undefined)[]) => {
      if (word !== undefined) throw unknownCommand(word, program);
      if (!hasTerminal()) return printProgress();
      await (await import("./dashboard/open")).openDashboard(allAssignments(), {});
    });
}

function ids(): string[] {
  return allAssignments().map(({ game }) => game.id);
}

function unknownCommand(word: string, program: Command): UserError {
  const names = program.commands.map((command) => command.name());
  const id = closest(word, ids());
  const advice =
    (Object.hasOwn(SYNONYMS, word) && ` Did you mean "${SYNONYMS[word]}"?`) ||
    didYouMean(word, [...names, "help"]) ||
    (id && ` Did you mean "play ${id}" or "check ${id}"?`) ||
    ` Run ${commandLine(["--help"])} for the list.`;
  return new UserError(`There is no command "${word}".${advice}`);
}

async function printProgress(): Promise<void> {
  const present = allAssignments().filter(({ game }) => findExerciseFolder(game.id));
  if (present.length === 0) return printWelcome();
  let next: Assignment | undefined;
  await withGrader(async (grader) => {
    for (const assignment of present) {
      let progress: string;
      try {
        const { result } = await gradeForStudent(grader, requestFor(assignment, {}));
        if (result.level === "incomplete") next ??= assignment;
        progress = standing(result);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        progress = printable(error.message);
      }
      console.log(`${assignment.game.id.padEnd(12)}${progress}`);
    }
  });
  const { id } = (next ?? present[0]).game;
  console.log(`\nRead exercises/${id}/README.md, then try:`);
  for (const words of [["check", id], ["play", id], ["--help"]]) {
    console.log(`  ${commandLine(words)}`);
  }
}

function printWelcome(): void {
  for (const { game, summary } of allAssignments()) console.log(`${game.id.padEnd(12)}${summary}`);
  console.log("\nThis folder is not a workspace. To make one, with all of these in it:");
  console.log(`  ${commandLine(["init", "my-games"])}`);
  const [id] = ids();
  if (!hasSolution(id)) return;
  console.log(`To play a finished game:\n  ${commandLine(["play", id], { solution: true })}`);
}
