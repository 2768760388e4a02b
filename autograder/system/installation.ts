import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Assets } from "../../engine/core/media";

/** The package's own folder. This file is two folders down, both as source and once built. */
export const PACKAGE_ROOT = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "..", "..");

/** macOS and Windows leave these in any folder that someone has looked at. */
const FOLDER_VIEW_FILES = [".DS_Store", "Thumbs.db", "desktop.ini"];

export function builtFile(...parts: string[]): string {
  return path.join(PACKAGE_ROOT, "dist", ...parts);
}

export function readAssets(folder: string): Assets {
  return Object.fromEntries(
    filesBelow(folder).map((file) => [file, readFileSync(path.join(folder, file))]),
  );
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
