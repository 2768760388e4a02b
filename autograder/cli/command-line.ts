import { existsSync } from "node:fs";
import path from "node:path";
import { MARKER_FILE } from "../system/folders";
import { DEFAULT_SEED, type CodeOptions } from "./options";

let courseFlag: string[] = [];

/** For a course that a later command would not find by itself. */
export function nameCourseInCommands(folder: string): void {
  courseFlag = launcher() ? [] : ["--course", folder];
}

/** A command that the user can paste, started in the way that they started this one. */
export function commandLine(words: string[], { solution, dir, seed }: CodeOptions = {}): string {
  const flags = [
    ...(solution ? ["--solution"] : []),
    ...(dir === undefined ? [] : ["--dir", dir]),
    ...(seed === undefined || seed === DEFAULT_SEED ? [] : ["--seed", String(seed)]),
    ...courseFlag,
  ];
  return [commandName(), ...[...words, ...flags].map(quoted)].join(" ");
}

/** Few students have `arcade` itself on their path. */
function commandName(): string {
  const script = launcher();
  if (script) return `node ${quoted(path.relative(".", script.replace(/\.js$/, "")))}`;
  return /\barcade\b/.test(process.env.npm_lifecycle_script ?? "") ? "npx arcade" : "arcade";
}

/** The workspace's own script, if that started this command. */
function launcher(): string | undefined {
  const script = path.resolve(process.argv[1] ?? "");
  return existsSync(path.join(path.dirname(script), MARKER_FILE)) ? script : undefined;
}

/** A path as it is shortest to type from here. */
export function shownPath(file: string): string {
  const relative = path.relative(".", file) || ".";
  return relative.length < file.length ? relative : file;
}

/** One word for the user's shell, whatever it holds. */
export function quoted(word: string): string {
  if (process.platform === "win32") return /^[\w.:/\\-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w.:/@+=,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
