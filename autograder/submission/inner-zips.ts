import { UserError } from "../../engine/core/fault";
import { MAX_ENTRIES, requireModestSize, tooManyFiles, zipEntries, type Entry } from "./entries";

/** How many zips deep a file may lie inside a submission. */
const MAX_NESTING = 3;

export function isZipName(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Treats each zip as a folder of its name. One that is refused is left out, with the reason. */
export function openInnerZips(outer: Entry[]): { entries: Entry[]; refusals: UserError[] } {
  const entries: Entry[] = [];
  const refusals: UserError[] = [];
  let [bytesHeld, seen] = [0, 0];

  const open = (zip: Entry, depth: number): Entry[] => {
    if (depth > MAX_NESTING) {
      throw new UserError(
        `${zip.path} is nested more than ${MAX_NESTING} zips deep. Put the files in a single zip.`,
      );
    }
    requireModestSize(
      bytesHeld ? `With the other zips, ${zip.path}` : zip.path,
      bytesHeld + zip.size,
    );
    bytesHeld += zip.size;
    const inside = zipEntries(zip.read(), zip.path);
    return inside.map((entry) => ({ ...entry, path: `${zip.path}/${entry.path}` }));
  };
  const add = (entry: Entry, depth: number): void => {
    if (++seen > MAX_ENTRIES) throw tooManyFiles("With its zips opened, the submission");
    if (!isZipName(entry.path) || entry.isSpecial) return void entries.push(entry);
    let inside: Entry[] = [];
    try {
      inside = open(entry, depth + 1);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refusals.push(error);
    }
    for (const inner of inside) add(inner, depth + 1);
  };

  for (const entry of outer) add(entry, 0);
  return { entries, refusals };
}
