import { existsSync } from "node:fs";
import path from "node:path";
import { ASSIGNMENTS, findAssignment } from "../assignments";
import type { Assignment } from "../assignments/assignment";
import { builtFile, filesBelow, PACKAGE_ROOT } from "../workspace/installation";
import { loadSubmission, type CodeChoice } from "../workspace/load-submission";
import { fileRoute, type Route } from "./http";
import type { CodeSnapshot, Show, SiteInfo } from "./protocol";

export function assignmentsWithSolutions(): Assignment[] {
  return ASSIGNMENTS.filter(({ game }) =>
    existsSync(path.join(PACKAGE_ROOT, "solutions", game.id)),
  );
}

export function snapshotOf(assignment: Assignment, choice: CodeChoice): CodeSnapshot {
  const { setup, assets, notes } = loadSubmission(assignment, choice);
  const encoded = Object.entries(assets).map(([file, bytes]) => [
    file,
    Buffer.from(bytes).toString("base64"),
  ]);
  return {
    files: setup.files,
    assets: Object.fromEntries(encoded) as Record<string, string>,
    notes,
  };
}

/** The same addresses that the static build has as files. The last route takes all that is left. */
export function siteRoutes(show?: Show): Route[] {
  const playable = assignmentsWithSolutions().map(({ game }) => game.id);
  const info: SiteInfo = { server: true, playable, show };
  const built = (pattern: RegExp, folder: string): Route =>
    fileRoute(pattern, builtFile(folder), filesBelow(builtFile(folder)));
  return [
    ["GET", /^site\.json$/, () => info],
    [
      "GET",
      /^solutions\/([^/]+)\.json$/,
      ({ parts: [id] }) => snapshotOf(findAssignment(id), { solution: true }),
    ],
    built(/^packs\/(.+)$/, "packs"),
    built(/^(.*)$/, "web"),
  ];
}
