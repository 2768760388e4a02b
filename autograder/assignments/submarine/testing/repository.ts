// A finished homework in the original course's layout, for tests to edit and hand in.
import { readFileSync } from "node:fs";
import path from "node:path";
import { encode } from "fast-png";
import { parse } from "yaml";
import { decodePng } from "../../../../engine/core/png";
import type { Entry } from "../../../submission/entries";
import { PACKAGE_ROOT } from "../../../system/installation";

export type RepositoryFiles = Record<string, string | Uint8Array>;

/** For each path: a whole new content, null for no such file, or a text and its replacement. */
export type Edits = Record<string, string | Uint8Array | null | [old: string, replacement: string]>;

const ours = (file: string) => readFileSync(path.join(PACKAGE_ROOT, "exercises/submarine", file));

/** One column of our pictures. As in the original, each animation is one picture for a few ticks. */
function sheet(name: string, animations: [string, picture: string, ticks: number][]) {
  const cells = animations.map(([, picture]) => decodePng(ours(`assets/${picture}.png`))!);
  const { width, height } = cells[0];
  const data = Buffer.concat(cells.map((cell) => Uint8Array.from(cell.data)));
  return {
    [`dist/hw2_assets/spritesheets/${name}.png`]: encode({
      width,
      height: height * cells.length,
      data,
    }),
    [`dist/hw2_assets/spritesheets/${name}.json`]: JSON.stringify({
      name,
      spriteSheetImage: `${name}.png`,
      spriteWidth: width,
      spriteHeight: height,
      columns: 1,
      rows: cells.length,
      animations: animations.map(([animation, , duration], index) => ({
        name: animation,
        repeat: animation === "IDLE" || animation === "EXPLODING",
        frames: [{ index, duration }],
      })),
    }),
  };
}

let finished: RepositoryFiles | undefined;

export function repositoryFiles(edits: Edits = {}): RepositoryFiles {
  finished ??= {
    ...parse(readFileSync(new URL("repository.yaml", import.meta.url), "utf8")),
    ...sheet("boat", [
      ["IDLE", "sub-idle-0", 10],
      ["HIT", "sub-hit-0", 7],
      ["DEATH", "sub-death-3", 5],
    ]),
    ...sheet("urchin", [
      ["IDLE", "mine-idle-0", 10],
      ["EXPLODING", "mine-exploding-2", 3],
    ]),
    "dist/hw2_assets/sprites/sea.png": ours("assets/sea.png"),
    "dist/hw2_assets/shaders/laser.vshader": String(ours("given/shaders/bubble.vshader")),
    "dist/hw2_assets/shaders/bubble.vshader": String(ours("given/shaders/bubble.vshader")),
  };
  const files = { ...finished };
  for (const [file, edit] of Object.entries(edits)) {
    if (edit === null) delete files[file];
    else if (!Array.isArray(edit)) files[file] = edit;
    else if (String(files[file]).includes(edit[0]))
      files[file] = String(files[file]).replace(...edit);
    else throw new Error(`${file} does not hold: ${edit[0]}`);
  }
  return files;
}

/** The files as a folder's entries, each below `folder`. */
export function entriesOf(files: RepositoryFiles, folder = ""): Entry[] {
  return Object.entries(files).map(([file, content]) => {
    const bytes = Buffer.from(content as string);
    return { path: folder + file, size: bytes.length, read: () => bytes };
  });
}
