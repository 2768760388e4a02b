import { expect } from "chai";
import { findAssignment, loadPack } from "../catalog";
import { scratch, solutionFiles } from "./command";

type Edit = [file: string, find: string, replace: string];

/** Slips in Froggy's solution, for tests of all that follows a verdict. */
export const MISTAKES = {
  popsUp: ["Road.ts", "this.keepOutOfSight(front);", ""],
  leftIsRight: ["Frog.ts", '"left") this.rect.x -=', '"left") this.rect.x +='],
  tightComma: ["Frog.ts", "new Rect(0, 0,", "new Rect(0,0,"],
} satisfies Record<string, Edit>;

export function froggyFiles(...edits: Edit[]) {
  const files = solutionFiles("froggy");
  for (const [file, find, replace] of edits) {
    expect(files[file]).to.contain(find);
    files[file] = files[file].replace(find, replace);
  }
  return files;
}

export function froggyRequest(...edits: Edit[]) {
  const pack = loadPack("froggy");
  const setup = { pack, files: froggyFiles(...edits), media: pack.media };
  return { assignment: findAssignment("froggy"), setup, seed: 1, notes: [] };
}

/** A workspace that holds just Froggy, with these files. */
export function froggyWorkspace(files: Record<string, string>) {
  const entries = Object.entries(files).map(([file, text]) => [`exercises/froggy/${file}`, text]);
  return scratch(Object.fromEntries(entries));
}
