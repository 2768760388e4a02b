import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { UserError } from "../../engine/core/fault";
import type { Assets } from "../../engine/core/media";
import type { Pack } from "../../engine/sandbox/pack";

/** The package's own folder. This file is two folders down, both as source and once built. */
export const PACKAGE_ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "..", "..");

/** macOS and Windows leave these in any folder that someone has looked at. */
const FOLDER_VIEW_FILES = [".DS_Store", "Thumbs.db", "desktop.ini"];

export function builtFile(...parts: string[]): string {
  return path.join(PACKAGE_ROOT, "dist", ...parts);
}

export function loadPack(id: string): Pack {
  const read = (file: string): object =>
    JSON.parse(readFileSync(builtFile("packs", id, file), "utf8"));
  return { ...read("pack.json"), ...read("layout.json") } as Pack;
}

export function loadGivenAssets(id: string): Assets {
  return readAssets(builtFile("packs", id, "assets"));
}

export function readAssets(folder: string): Assets {
  return Object.fromEntries(
    filesBelow(folder).map((file) => [file, readFileSync(path.join(folder, file))]),
  );
}

export function hasSolution(id: string): boolean {
  return existsSync(path.join(PACKAGE_ROOT, "solutions", id));
}

export function solutionFolder(id: string): string {
  if (hasSolution(id)) return path.join(PACKAGE_ROOT, "solutions", id);
  throw new UserError("This copy of Arcade Workbench has no solutions. Leave out --solution.");
}

/** The files in one of the package's own folders, as sorted paths with forward slashes. */
export function filesBelow(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !FOLDER_VIEW_FILES.includes(entry.name))
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .map((file) => file.split(path.sep).join("/"))
    .sort();
}
