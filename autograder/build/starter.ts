import { readFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "../../engine/core/text";
import { isSource, type Files, type Pack } from "../../engine/sandbox/pack";
import { isLitter } from "../workspace/entries";
import { filesBelow, PACKAGE_ROOT } from "../workspace/installation";

/**
 * The code of `exercises/<id>` as it is handed out. Students edit that folder in place, so the
 * build reads this snapshot instead: their work must never become the stub, or the given files.
 */
export interface Starter {
  stubs: Files;
  given: Files;
  /** Of `assets/`, where students may add to it. Whatever differs is theirs, and is handed in. */
  fingerprints?: Pack["fingerprints"];
}

export function starterPath(id: string): string {
  return path.join(PACKAGE_ROOT, "autograder", "assignments", id, "starter.json");
}

/** The handout and the media. Any other file, such as an editor's backup, may hold finished work. */
export function handoutFiles(folder: string): string[] {
  return filesBelow(folder).filter(
    (file) =>
      /\.(md|pdf|png|jpe?g|gif|svg|wav)$|^assets\/.+\.txt$/i.test(file) &&
      !file.split("/").some(isLitter),
  );
}

export function readSources(folder: string): Files {
  const paths = filesBelow(folder).filter(isSource);
  return Object.fromEntries(
    paths.map((file) => [file, decodeText(readFileSync(path.join(folder, file)))]),
  );
}
