import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { currentCatalog } from "../../catalog";
import type { ClassRequest } from "../../class/run/plan";
import { builtFile } from "../../system/installation";
import type { Written } from "./protocol";

export const DOWNLOADS = ["grades.csv", "feedback.zip", "report.html"];

/** Runs `arcade grade` itself, so that the grades are just what it would write, and the page stays quick. */
export function writeGrades(out: string, request: ClassRequest): Promise<Written> {
  const { assignment, download, ...options } = request;
  const flags = Object.entries({ ...options, course: currentCatalog().courseFolder, out }).flatMap(
    ([name, given]) =>
      [given ?? []]
        .flat()
        .flatMap((value) =>
          value === false ? [] : value === true ? `--${name}` : `--${name}=${value}`,
        ),
  );
  const args = [builtFile("node", "arcade.js"), "grade", ...flags, "--", assignment, download];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const files = error ? [] : DOWNLOADS.filter((name) => existsSync(path.join(out, name)));
      resolve({ output: (stdout + stderr).trim(), isOk: !error, files });
    });
  });
}
