import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import {
  isLitter,
  MAX_ENTRIES,
  MAX_ZIP_BYTES,
  tooManyFiles,
  zipEntries,
  type Entry,
} from "./entries";

/** The files of a folder or a zip. */
export function entriesAt(place: string): Entry[] {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is no folder or zip at ${place}. Check the path.`);
  if (stats.isDirectory()) return folderEntries(place);
  if (!stats.isFile() || /\.[jt]s$/i.test(place)) {
    throw new UserError(`${place} is not a folder or a zip. Give the folder that holds the files.`);
  }
  if (stats.size > MAX_ZIP_BYTES) {
    throw new UserError(
      `${place} is over ${MAX_ZIP_BYTES / 2 ** 20} MB. Zip just the assignment's own files.`,
    );
  }
  return zipEntries(readFileSync(place), place);
}

/** Links are not followed: a submission must not be able to name a file outside itself. */
function folderEntries(root: string): Entry[] {
  const entries: Entry[] = [];
  const visit = (folder: string, prefix: string): void => {
    for (const item of readdirSync(folder, { withFileTypes: true })) {
      if (isLitter(item.name)) continue;
      const full = path.join(folder, item.name);
      if (item.isDirectory()) visit(full, `${prefix}${item.name}/`);
      if (!item.isFile()) continue;
      const read = (): Uint8Array => readFileSync(full);
      entries.push({ path: prefix + item.name, size: statSync(full).size, read });
      if (entries.length > MAX_ENTRIES) throw tooManyFiles(root);
    }
  };
  visit(root, "");
  return entries;
}

/** `exercises/<id>` of the workspace that holds the folder `from`. */
export function findExerciseFolder(id: string, from: string = process.cwd()): string | undefined {
  for (let folder = path.resolve(from); ; folder = path.dirname(folder)) {
    const candidate = path.join(folder, "exercises", id);
    if (existsSync(candidate)) return candidate;
    if (folder === path.dirname(folder)) return undefined;
  }
}
