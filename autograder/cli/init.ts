import type { Command } from "commander";
import { count, printable } from "../../engine/core/text";
import type { InitReport } from "../workspace/init";
import { quoted, shownPath } from "./command-line";
import { examples } from "./options";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("make a folder to work in, or bring its given files up to date")
    .argument("<dir>", "a new folder, or a workspace to refresh; your own files are never changed")
    .addHelpText("after", examples("arcade init my-games", "arcade init ."))
    .action(async (dir: string) => {
      const { initWorkspace } = await import("../workspace/init");
      const report = initWorkspace(dir);
      console.log(printable((report.isNew ? welcome(dir) : changes(report)).join("\n")));
    });
}

function welcome(dir: string): string[] {
  return [
    `Your workspace is ready in ${dir}. Open that whole folder in your editor, then run:`,
    "",
    ...(shownPath(dir) === "." ? [] : [`  cd ${quoted(dir)}`]),
    "  node arcade",
    "",
    'There, type "node arcade" wherever a handout says "arcade". README.md has more.',
  ];
}

function changes({ written, backedUp, backupFolder = "", keptMedia }: InitReport): string[] {
  const listed = (files: string[]): string[] =>
    files.length > 8 ? [...listed(files.slice(0, 7)), "  ..."] : files.map((file) => `  ${file}`);
  const section = (files: string[], heading: string): string[] =>
    files.length > 0 ? [heading, ...listed(files)] : [];
  return [
    ...section(written, `Added or updated ${count(written.length, "file")}:`),
    ...section(
      backedUp,
      `Put back ${count(backedUp.length, "given file")} that you had changed, with your version kept in ${shownPath(backupFolder)}:`,
    ),
    ...section(keptMedia, "Kept your own pictures and sounds (delete one to get ours back):"),
    "The workspace is up to date. Your own files were not touched.",
  ];
}
