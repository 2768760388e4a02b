import { appendFileSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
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

/** An interruption leaves the old file or the new one, never half of either. */
export function writeWhole(file: string, content: string | Uint8Array | Generator<string>): void {
  const draft = `${file}.${process.pid}.part`;
  try {
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(draft, isWhole ? content : "");
    if (!isWhole) for (const piece of content) appendFileSync(draft, piece);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new UserError(
      `Cannot write ${file} (${(error as NodeJS.ErrnoException).code}). Close any program that ` +
        "has it open, check its folder's permissions and free space, and run this again.",
    );
  }
}
