import { readFileSync } from "node:fs";
import path from "node:path";
import { Command, CommanderError } from "commander";
import { messageOf, UserError } from "../../engine/core/fault";
import { printable } from "../../engine/core/text";
import { PACKAGE_ROOT } from "../workspace/installation";
import { addAudit } from "./audit";
import { addCheck } from "./check";
import { addGrade } from "./grade";
import { addGradescope } from "./gradescope";
import { addHint } from "./hint";
import { addHome } from "./home";
import { addInit } from "./init";
import { addMerge } from "./merge";
import { addPack } from "./pack";
import { addPlay } from "./play";
import { addRelease } from "./release";
import { addReplay } from "./replay";
import { addWeb } from "./web";
import { addWhy } from "./why";
import { addReset } from "./reset";

const WRONG_CALL_OR_OUR_FAULT = 2;

const { version } = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8")) as {
  version: string;
};
const program = new Command("arcade")
  .description("Learn programming by finishing games.")
  .version(version)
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
addGradescope(program);
addRelease(program);
addAudit(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(printable(explain(error)));
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_CALL_OR_OUR_FAULT;
}

function explain(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const { syscall, path: file, code } = error as NodeJS.ErrnoException;
  if (syscall && file) return `Cannot use ${file} (${code}). Check the path and its permissions.`;
  return (
    `Arcade Workbench itself failed, so nothing was graded: ${messageOf(error)}\n` +
    "This is not a fault in your code. Please tell your instructor or the maintainers."
  );
}
