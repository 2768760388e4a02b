import { readFileSync } from "node:fs";
import { Codebase } from "../../../engine/sandbox/codebase";
import type { Files } from "../../../engine/sandbox/pack";
import { allAssignments, hasSolution } from "../../catalog";
import type { Assignment } from "../../catalog/assignment";
import { builtFile, filesBelow } from "../../system/installation";
import { loadSubmission } from "../../submission/load-submission";
import type { Submission } from "../../submission/submission";
import { SITE_FILE, TYPES_FILE, type CodeSnapshot, type SiteInfo } from "./protocol";

/** The ids of the assignments whose solution this copy has. */
export function solvedAssignments(): string[] {
  const ids = allAssignments().map(({ game }) => game.id);
  return ids.filter(hasSolution);
}

export function snapshotOf({ setup, assets, refused, notes }: Submission): CodeSnapshot {
  const encoded = Object.entries(assets).map(
    ([file, bytes]) => [file, Buffer.from(bytes).toString("base64")] as const,
  );
  const { files, repository } = setup;
  return { files, assets: Object.fromEntries(encoded), refused, notes, repository };
}

/** The site's JSON files that the build has not written, by address. */
export function generatedFiles(info: Omit<SiteInfo, "assignments">): Map<string, () => unknown> {
  const assignments = allAssignments().map((it) => ({ ...it, folder: `packs/${it.game.id}/` }));
  const files = new Map<string, () => unknown>([
    [SITE_FILE, () => ({ ...info, assignments })],
    [TYPES_FILE, kitDeclarations],
  ]);
  for (const assignment of allAssignments().filter(({ game }) => info.playable.includes(game.id))) {
    const address = `solutions/${assignment.game.id}.json`;
    files.set(address, () => finishedGame(assignment));
  }
  return files;
}

function finishedGame(assignment: Assignment): CodeSnapshot {
  const solution = loadSubmission(assignment, { solution: true });
  const codebase = new Codebase(solution.setup);
  const compiled = codebase.studentPaths.map((file) => [file, codebase.file(file)] as const);
  return { ...snapshotOf(solution), compiled: Object.fromEntries(compiled) };
}

function kitDeclarations(): Files {
  const read = (file: string): string => readFileSync(builtFile("types", file), "utf8");
  return Object.fromEntries(filesBelow(builtFile("types")).map((file) => [file, read(file)]));
}
