// A course's checks run outside the sandbox, and a marker may run a command in a student's folder.
// So a folder is a course only once this user has said so, which is remembered outside it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import { MARKER_FILE } from "../system/folders";
import { PLACES } from "./layer";

export const SETTINGS_FILE = "course.yaml";

export function trustCourse(folder: string): void {
  const record = recordOf(folder);
  if (existsSync(record)) return;
  mkdirSync(path.dirname(record), { recursive: true, mode: 0o700 });
  writeFileSync(record, `${realpathSync.native(folder)}\n`);
}

/** The nearest course that holds this folder and that the user trusts. */
export function trustedCourseAround(folder: string): string | undefined {
  return foldersUpFrom(folder).find((it) => hasSettings(it) && existsSync(recordOf(it)));
}

/** The nearest folder that seems to be a course. Nothing in it is read. */
export function seemingCourseAround(folder: string): string | undefined {
  return foldersUpFrom(folder).find(seemsACourse);
}

/** A workspace, or a clone of this project, may hold a settings file too. */
export function seemsACourse(folder: string): boolean {
  const has = (name: string): boolean => existsSync(path.join(folder, name));
  return (
    hasSettings(folder) && Object.values(PLACES).some(has) && !has(MARKER_FILE) && !isTool(folder)
  );
}

export function isTool(folder: string): boolean {
  return ["engine/kits", "dist/packs"].some((name) => existsSync(path.join(folder, name)));
}

export function hasSettings(folder: string): boolean {
  return existsSync(path.join(folder, SETTINGS_FILE));
}

function foldersUpFrom(folder: string): string[] {
  const above = path.dirname(folder);
  return above === folder ? [folder] : [folder, ...foldersUpFrom(above)];
}

function recordOf(folder: string): string {
  const name = createHash("sha256").update(realpathSync.native(folder)).digest("hex");
  return path.join(envPaths("arcade-workbench", { suffix: "" }).config, "trusted-courses", name);
}
