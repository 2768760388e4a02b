import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { solutionFolder } from "../catalog";
import { builtFile, filesBelow } from "../system/installation";

export const ARCADE = builtFile("node", "arcade.js");

// The temporary folder is behind a link on macOS, and may have a shortened name on Windows.
const scratchRoot = mkdtempSync(path.join(realpathSync.native(os.tmpdir()), "arcade tést "));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 5 }));

// A test's courses must not be cached or trusted among the user's own, on any system.
const USER_FOLDERS = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "APPDATA", "LOCALAPPDATA"];

/** The environment of a user who has run no course yet. */
export function newUser() {
  const home = scratch();
  return Object.fromEntries(USER_FOLDERS.map((name) => [name, home]));
}

/** A new folder holding these files. Its path has a space and an accent. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(path.join(scratchRoot, "case-"));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
  return folder;
}

export function solutionFiles(id: string): Record<string, string> {
  const folder = solutionFolder(id);
  return Object.fromEntries(
    filesBelow(folder).map((file) => [file, readFileSync(path.join(folder, file), "utf8")]),
  );
}

/** Runs the built command, with no terminal. */
export function arcade(
  args: string[],
  { cwd = scratch(), env = {}, nodeArgs = [] as string[] } = {},
) {
  const child = spawn(process.execPath, [...nodeArgs, ARCADE, ...args], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let stdout = "";
  let stderr = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on("close", (code) => resolve({ code, stdout, stderr })),
  );
}
