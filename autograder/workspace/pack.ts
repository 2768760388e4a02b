import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { sameBytes } from "../../engine/core/media";
import type { Assignment } from "../catalog/assignment";
import { Backup } from "./backup";
import { handInZip } from "./hand-in";
import { loadSubmission } from "../submission/load-submission";
import { requireFolderFor, writeWhole } from "../system/writing";

interface Packed {
  paths: string[];
  bytes: number;
  notes: string[];
  /** Where the zip that it replaced has been kept. */
  backupFolder?: string;
}

/** Writes the zip to hand in: the student's code, and their own pictures and sounds. */
export function packWork(
  assignment: Assignment,
  { out, dir }: { out: string; dir?: string },
): Packed {
  const existing = statSync(out, { throwIfNoEntry: false });
  if (!/\.zip$/i.test(out) || existing?.isFile() === false) {
    const example = path.join(existing?.isDirectory() ? out : "", `${assignment.game.id}.zip`);
    throw new UserError(`--out takes the name of a zip file, such as ${example}`);
  }
  requireFolderFor(out);
  const { setup, assets, notes } = loadSubmission(assignment, { dir });
  if (setup.repository) {
    throw new UserError("A whole repository is handed in as it is. Zip it without node_modules.");
  }
  const zip = handInZip(setup.files, assets);
  const backup = new Backup(path.dirname(out));
  if (existing?.size && !sameBytes(readFileSync(out), zip)) backup.keep(path.basename(out));
  writeWhole(out, zip);
  const paths = [...Object.keys(setup.files), ...Object.keys(assets).map((one) => `assets/${one}`)];
  return { paths: paths.sort(), bytes: zip.length, notes, backupFolder: backup.folder };
}
