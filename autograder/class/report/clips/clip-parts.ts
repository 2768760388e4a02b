// What report.html needs to make a clip when it is opened. Most are never watched, so none is made ahead.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { smallCopies } from "../../../../engine/core/clip-pictures";
import { loadPack, packFile } from "../../../catalog";
import { CHECKS_FILE, type Assignment } from "../../../catalog/assignment";
import { builtFile } from "../../../system/installation";
import { PARTS, type GamePart, type GraderPart } from "../data";
import type { PartsFile } from "../parts-file";
import type { Work } from "../report-assets";

export function addGrader(file: PartsFile, assignment: Assignment): void {
  const { id } = assignment.game;
  file.add(PARTS.grader, {
    // The built folder's own address would tell of this computer.
    assignment: { ...assignment, folder: "report:///" },
    pack: loadPack(id),
    checks: readFileSync(packFile(id, CHECKS_FILE), "utf8"),
    worker: readFileSync(builtFile("report", "worker.js"), "utf8"),
  } satisfies GraderPart);
  file.addPacked(PARTS.quickjs, readFileSync(builtFile("quickjs.wasm")));
}

/** The student's files are in their own part already. */
export function gamePartOf({ request, own }: Work, file: PartsFile): GamePart {
  const { pack, media, repository } = request.setup;
  const pictures = Object.entries(smallCopies(own)).map(
    ([name, png]) => [name.replace(/\.png$/, ""), file.addPicture(png)] as const,
  );
  return {
    seed: request.seed,
    media: isDeepStrictEqual(media, pack.media) ? undefined : media,
    repository,
    pictures: Object.fromEntries(pictures),
  };
}
