import { existsSync, renameSync } from "node:fs";
import path from "node:path";
import { fileSource } from "../../submission/disk";
import { writing } from "../../system/writing";

const START_BYTES = 64;

/**
 * Staff may have made a file of this name themselves, so it is renamed unless it starts as ours do.
 * Returns what they should be told.
 */
export function putAsideUnlessOurs(file: string, isOurs: (start: Buffer) => boolean): string[] {
  if (!existsSync(file)) return [];
  if (isOurs(Buffer.from(fileSource(Buffer.from(file), file).read(0, START_BYTES)))) return [];
  const { dir, name, ext } = path.parse(file);
  let aside = file;
  for (let number = 1; existsSync(aside); number++)
    aside = path.join(dir, `${name}-edited-${number}${ext}`);
  writing(file, () => renameSync(file, aside));
  return [`The ${name}${ext} that was there was not as a run left it. It is now ${aside}.`];
}
