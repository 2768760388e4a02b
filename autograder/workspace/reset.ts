import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { didYouMean } from "../../engine/core/suggest";
import { decodeText } from "../../engine/core/text";
import { Backup } from "./backup";
import { loadPack } from "../catalog";
import { filesBelow } from "../system/installation";
import { writeAllWhole } from "../system/writing";

/** The files of `exercises/<id>` that are not as they were handed out, with their first text. */
export function planReset(id: string, folder: string, only?: string): Map<string, string> {
  const { stubs, given } = loadPack(id);
  const originals = Object.entries({ ...stubs, ...given });
  const chosen = originals.filter(([file]) => only === undefined || isNamed(file, only));
  if (only !== undefined && chosen.length === 0) {
    const names = Object.keys(stubs);
    const advice = didYouMean(only, names) || ` Choose from: ${names.join(", ")}.`;
    throw new UserError(`${id} has no file "${only}" to put back.${advice}`);
  }
  const present = filesBelow(folder);
  const plan = new Map<string, string>();
  for (const [file, text] of chosen) {
    const recased = present.find((one) => one.toLowerCase() === file.toLowerCase());
    const name = present.includes(file) ? file : (recased ?? file);
    const target = path.join(folder, name);
    if (!existsSync(target) || decodeText(readFileSync(target)) !== text) plan.set(name, text);
  }
  return plan;
}

/** Every copy is made before any file is replaced. Returns the folder of the copies, if any. */
export function applyReset(folder: string, plan: Map<string, string>): string | undefined {
  const root = path.dirname(path.dirname(folder));
  const inRoot = (file: string): string => path.relative(root, path.join(folder, file));
  const backup = new Backup(root);
  for (const file of plan.keys()) {
    if (existsSync(path.join(folder, file))) backup.keep(inRoot(file));
  }
  writeAllWhole([...plan].map(([file, text]) => [path.join(folder, file), text]));
  return backup.folder && path.join(backup.folder, inRoot("."));
}

/** A file may be named by its path from anywhere above it, or by its last part. */
function isNamed(file: string, name: string): boolean {
  const [ours, theirs] = [file, name.replaceAll("\\", "/")].map((one) => `/${one.toLowerCase()}`);
  return theirs.endsWith(ours) || ours.endsWith(theirs);
}
