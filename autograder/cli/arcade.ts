import { readFileSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError } from "commander";
import { messageOf, UserError } from "../../engine/core/fault";
import { printable } from "../../engine/core/text";
import { currentCatalog } from "../catalog";
import { describeCourse } from "../catalog/assignment";
import { CourseMistake } from "../catalog/mistake";
import { GraderFault } from "../runner/grader-fault";
import { PACKAGE_ROOT } from "../system/installation";
import { addAudit } from "./audit";
import { addCheck } from "./check";
import { chooseCourse, defaultToCourseSettings, useSettings } from "./course";
import { addGrade } from "./grade";
import { addGradescope } from "./gradescope";
import { addHint } from "./hint";
import { addHome } from "./home";
import { addInit } from "./init";
import { addMark } from "./mark";
import { addMerge } from "./merge";
import { addNew } from "./new";
import { addPack } from "./pack";
import { addPlay } from "./play";
import { addRelease } from "./release";
import { addReplay } from "./replay";
import { addWeb } from "./web";
import { addWhy } from "./why";
import { addReset } from "./reset";

interface GlobalOptions {
  version?: boolean;
  course?: string;
}

const WRONG_CALL_OR_OUR_FAULT = 2;

const { version } = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8")) as {
  version: string;
};
const program = new Command("arcade")
  .description("Learn programming by finishing games.")
  .option("-V, --version", "output the version number, and the course if there is one")
  .option("--course <dir>", "use this course's assignments and settings; its checks run as you")
  .configureHelp({ showGlobalOptions: true })
  .hook("preAction", async (_, command) => {
    // Its course may not exist yet.
    if (command.name() === "new") return;
    await chooseCourse(program.opts<GlobalOptions>().course);
    defaultToCourseSettings(command);
    await useSettings(command.opts<{ settings?: string }>().settings);
  })
  .showHelpAfterError("Run it with --help to see what it takes.")
  .exitOverride();

// Each command loads its heavy parts only when it runs, so that all of them start quickly.
addHome(program);
addCheck(program);
addWhy(program);
addPlay(program);
addReplay(program);
addWeb(program);
addHint(program);
addInit(program);
addReset(program);
addPack(program);
addGrade(program);
addMerge(program);
addMark(program);
addGradescope(program);
addRelease(program);
addNew(program);
addAudit(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
});

try {
  // Commander's own --version would answer before it has read --course.
  program.parseOptions(process.argv.slice(2));
  await (program.opts<GlobalOptions>().version ? printVersion() : program.parseAsync());
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(printable(explain(error)));
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_CALL_OR_OUR_FAULT;
}

async function printVersion(): Promise<void> {
  await chooseCourse(program.opts<GlobalOptions>().course);
  const { course } = currentCatalog();
  console.log(printable(course ? `${version}, course ${describeCourse(course)}` : version));
}

function explain(error: unknown): string {
  if (error instanceof UserError || error instanceof CourseMistake) return error.message;
  const { syscall, path: file, code } = error as NodeJS.ErrnoException;
  if (syscall && file) return `Cannot use ${file} (${code}). Check the path and its permissions.`;
  const course = error instanceof GraderFault && currentCatalog().course;
  if (course) {
    return (
      `The grader of the course ${course.name} failed, so nothing was graded. ${messageOf(error)}\n` +
      "This is not a fault in the student's code. Whoever keeps the course must mend that check."
    );
  }
  return (
    `Arcade Workbench itself failed, so nothing was graded: ${messageOf(error)}\n` +
    "This is not a fault in your code. Please tell your instructor or the maintainers."
  );
}
