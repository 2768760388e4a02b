import { readFileSync, statSync } from "node:fs";
import { UserError } from "../../engine/core/fault";

const MAX_INPUT_MB = 20;

/** One of the instructor's own files, such as "the roster". */
export function readInput(file: string, what: string): Uint8Array {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(`There is no file ${file}. Check the path of ${what}.`);
  if (stats.size > MAX_INPUT_MB * 2 ** 20) {
    throw new UserError(`${file} is over ${MAX_INPUT_MB} MB. Check that it is ${what}.`);
  }
  return readFileSync(file);
}
