import type { Command } from "commander";
import { UserError } from "../../engine/core/fault";
import { entryOf, findAssignment, loadTasks } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import { MAX_HINTS, taskOf } from "../catalog/tasks";
import { unknownCheck } from "../runner/check-names";
import { allPass } from "../runner/result";
import { failuresOf } from "../runner/verdicts";
import { currentAssignment } from "../workspace/current";
import { commandLine } from "./command-line";
import { gradeEach } from "./grading";
import { examples, wholeNumber, withCodeOptions, type CodeOptions } from "./options";
import { outputStyle, wrap } from "./report";

export function addHint(program: Command): void {
  withCodeOptions(program.command("hint"))
    .description("get a hint for the next failing check")
    .argument("[id]", "the assignment; the one you last worked on if left out")
    .argument("[check-id]", "the check; the next one to mend if left out")
    .option("--level <n>", "show this many: each says more", wholeNumber(1, MAX_HINTS), 1)
    .addHelpText("after", examples("arcade hint", "arcade hint froggy road-recycles --level 2"))
    .action(async (id?: string, checkId?: string, options = {} as HintOptions) => {
      if (id === undefined && options.dir !== undefined) {
        throw new UserError("Say which assignment it holds: arcade hint <id> --dir PATH");
      }
      const assignment = id === undefined ? currentAssignment() : findAssignment(id);
      if (checkId !== undefined) return printHints(assignment, checkId, options.level);
      const [{ result }] = await gradeEach([assignment], options);
      const next = failuresOf(result).at(0);
      const { title } = assignment.game;
      if (!next && result.hiddenChecks) return console.log(allPass(result));
      if (!next) return console.log(`Every check of ${title} passes. You need no hint.`);
      console.log(`${title}, next to mend: ${next.title}`);
      console.log(`${wrap(next.message, "  ", outputStyle().width).join("\n")}\n`);
      printHints(assignment, next.id, options.level);
    });
}

interface HintOptions extends CodeOptions {
  level: number;
}

function printHints(assignment: Assignment, checkId: string, level: number): void {
  const { id } = assignment.game;
  const ids = entryOf(id).checkIds.filter((one) => !assignment.skip.includes(one));
  if (!ids.includes(checkId)) throw unknownCheck(checkId, ids);
  const task = taskOf(loadTasks(id), checkId);
  if (!task)
    return console.log("This check has no hints. console.log shows what your values really are.");
  const { paint, width } = outputStyle();
  task.hints.slice(0, level).forEach((hint, index) => {
    console.log(paint("bold", `${task.title}: hint ${index + 1} of ${task.hints.length}`));
    console.log(`${wrap(hint, "  ", width).join("\n")}\n`);
  });
  const more = ["hint", id, checkId, "--level", String(level + 1)];
  console.log(
    level < task.hints.length
      ? `Still stuck? ${commandLine(more)}`
      : "That is the last hint. console.log shows what your values really are.",
  );
}
