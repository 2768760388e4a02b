import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { allAssignments, loadPack } from "../catalog";
import { Backup } from "./backup";
import { entriesAt } from "../submission/disk";
import { findStudentFiles } from "../submission/find-files";
import { MARKER_FILE } from "../system/folders";
import { PACKAGE_ROOT } from "../system/installation";
import { isWithin } from "../system/is-within";
import { fingerprint, readMarker, stringifyMarker, type Fingerprints } from "./marker";
import { givenFiles, settingsFiles, type Contents } from "./template";
import { writeWhole } from "../system/writing";

/** What `init` did. Paths are inside the workspace. */
export interface InitReport {
  isNew: boolean;
  /** Files that were missing or out of date. */
  written: string[];
  /** Given files that the student had changed. Their versions are in `backupFolder`. */
  backedUp: string[];
  backupFolder?: string;
  /** Pictures and sounds that the student has replaced. They stay. */
  keptMedia: string[];
}

/** Makes a student's workspace, or brings what is given in it up to date. */
export function initWorkspace(root: string): InitReport {
  const given = givenFiles();
  const before = readMarker(root);
  const isNew = !before && !allAssignments().some(({ game }) => has(root, `exercises/${game.id}`));
  requireSuitable(root, isNew ? Object.keys(given) : []);
  const missing = { ...missingStubs(root), ...absent(root, settingsFiles()) };

  // Marked first, so that a run that is cut short is taken up again and not refused.
  if (isNew) writeWhole(path.join(root, MARKER_FILE), stringifyMarker({}));

  const report: InitReport = { isNew, written: [], backedUp: [], keptMedia: [] };
  const backup = new Backup(root);
  const after: Fingerprints = {};
  for (const [file, content] of Object.entries(given)) {
    const found = fingerprintOnDisk(root, file);
    after[file] = fingerprint(file, Buffer.from(content));
    if (found === after[file]) continue;
    const isChanged = found !== undefined && found !== before?.[file];
    if (isChanged && /^exercises\/[^/]+\/assets\//.test(file)) {
      report.keptMedia.push(file);
      continue;
    }
    if (isChanged) backup.keep(file);
    writeWhole(path.join(root, file), content);
    report[isChanged ? "backedUp" : "written"].push(file);
  }
  for (const [file, print] of Object.entries(before ?? {})) {
    // The next release may bring back an assignment that this one leaves out.
    if (isOfAnotherRelease(file)) after[file] = print;
    const isRetired = !(file in after) && !isStub(file) && !file.includes("/assets/");
    if (isRetired && fingerprintOnDisk(root, file) === print) rmSync(path.join(root, file));
  }
  for (const [file, content] of Object.entries(missing)) writeWhole(path.join(root, file), content);
  writeWhole(path.join(root, MARKER_FILE), stringifyMarker(after));
  report.written.push(...Object.keys(missing));
  return { ...report, backupFolder: backup.folder };
}

function requireSuitable(root: string, mustBeFree: string[]): void {
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UserError(`${root} is a file. Give the name of a new or empty folder.`);
  }
  if (isWithin(root, PACKAGE_ROOT) || has(root, "autograder/assignments")) {
    const beside = path.relative(".", path.join(path.dirname(PACKAGE_ROOT), "my-games"));
    throw new UserError(
      `${root} is inside Arcade Workbench itself, where an update could harm your work. ` +
        `Choose a folder outside it, such as ${beside}`,
    );
  }
  const inTheWay = mustBeFree.find((file) => has(root, file));
  if (inTheWay === undefined) return;
  throw new UserError(
    `${root} is not a workspace, and has a ${inTheWay} of its own. Nothing was changed. ` +
      `Choose a new folder, such as ${path.join(root, "my-games")}`,
  );
}

/** A stub beside a file that differs only in letter case would be graded in its place. */
function missingStubs(root: string): Contents {
  const missing: Contents = {};
  for (const { game } of allAssignments()) {
    const [folder, pack] = [`exercises/${game.id}`, loadPack(game.id)];
    const entries = has(root, folder) ? entriesAt(path.join(root, folder)) : [];
    const { found } = findStudentFiles(entries, game.id, pack);
    for (const [file, text] of Object.entries(pack.stubs)) {
      if (!found.has(file)) missing[`${folder}/${file}`] = text;
    }
  }
  return absent(root, missing);
}

function isOfAnotherRelease(file: string): boolean {
  const [, id] = /^exercises\/([^/]+)\//.exec(file) ?? [];
  return id !== undefined && !allAssignments().some(({ game }) => game.id === id);
}

function isStub(file: string): boolean {
  return allAssignments().some(({ game }) =>
    Object.keys(loadPack(game.id).stubs).some((stub) => file === `exercises/${game.id}/${stub}`),
  );
}

function absent(root: string, files: Contents): Contents {
  return Object.fromEntries(Object.entries(files).filter(([file]) => !has(root, file)));
}

function has(root: string, file: string): boolean {
  return existsSync(path.join(root, file));
}

function fingerprintOnDisk(root: string, file: string): string | undefined {
  return has(root, file) ? fingerprint(file, readFileSync(path.join(root, file))) : undefined;
}
