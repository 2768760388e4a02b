import { realpathSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { currentCatalog, useCatalog } from "../catalog";
import { loadCourse, underCourse } from "../catalog/course";
import { PLACES } from "../catalog/layer";
import { refreshReference } from "../catalog/new/reference";
import { isFolder } from "../catalog/read-layers";
import { hasSettings, isTool, SETTINGS_FILE, trustCourse } from "../catalog/trust";
import { loadSettings } from "../class/settings/load";
import { MARKER_FILE } from "../system/folders";

/** Trusts the folder that the user has named, if it is a course. Returns its real path. */
export function acceptCourse(named: string): string {
  if (!isFolder(named)) {
    throw new UserError(
      `There is no folder "${named}". Give --course the folder that holds ${SETTINGS_FILE}.`,
    );
  }
  const folder = realpathSync.native(named);
  if (isTool(folder)) {
    throw new UserError(`${named} is Arcade Workbench itself, and no course. Leave out --course.`);
  }
  const hasPlace = Object.values(PLACES).some((place) => isFolder(path.join(folder, place)));
  const isWorkspace = isFolder(path.dirname(path.join(folder, MARKER_FILE)));
  if (!hasSettings(folder) && (!hasPlace || isWorkspace)) {
    throw new UserError(
      `${named} is not a course: it has no ${SETTINGS_FILE}. Check the path after --course.`,
    );
  }
  trustCourse(folder);
  return folder;
}

/** Puts the course in use as its files now are. If it has a mistake, nothing changes. */
export async function openCourse(folder: string): Promise<void> {
  await refreshReference(folder);
  const catalog = await loadCourse(folder);
  const before = currentCatalog();
  useCatalog(catalog);
  try {
    if (hasSettings(folder)) applySkips(path.join(folder, SETTINGS_FILE));
  } catch (error) {
    useCatalog(before);
    throw error;
  }
}

/** Settings that skip a check make another grader, so they count as a course. */
export function applySkips(file: string): void {
  const catalog = currentCatalog();
  const { name, assignments } = loadSettings(file);
  const skips = Object.fromEntries(Object.entries(assignments).map(([id, it]) => [id, it.skip]));
  if (!catalog.course && Object.values(skips).flat().length === 0) return;
  useCatalog(underCourse(catalog, name ?? catalog.course?.name ?? path.parse(file).name, skips));
}
