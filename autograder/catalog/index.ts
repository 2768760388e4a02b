// The assignments that this process works with: the package's own, until a course takes their place.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { UserError } from "../../engine/core/fault";
import type { Assets } from "../../engine/core/media";
import type { Pack } from "../../engine/sandbox/pack";
import { builtFile, PACKAGE_ROOT, readAssets } from "../system/installation";
import { assignmentIn, HINTS_FILE, PACK_FILE, PACK_LAYOUT_FILE } from "./assignment";
import type { Assignment, CourseName, Manifest } from "./assignment";
import { PLACES } from "./layer";
import type { Task } from "./tasks";

export const CATALOG_FILE = "catalog.json";

/** `catalog.json`, which lies beside the built folders. Only the build that wrote it reads it. */
export interface StoredCatalog {
  /** A digest of the tool and of its own assignments. */
  build: string;
  course?: CourseName;
  assignments: { manifest: Manifest; checkIds: string[]; skip?: string[] }[];
}

export interface CatalogEntry {
  assignment: Assignment;
  /** With the skipped ones. */
  checkIds: string[];
  /** The folder of its solution, if this copy has one. */
  solution?: string;
  /** The courses that it was built from, the lowest first, where this copy has their sources. */
  sources: string[];
}

export interface Catalog {
  build: string;
  course?: CourseName;
  /** Where the course's sources are, if it was built from them for this run. */
  courseFolder?: string;
  /** In the order that students should take them. */
  entries: CatalogEntry[];
}

let current: Catalog | undefined;

export function currentCatalog(): Catalog {
  return (current ??= packagedCatalog());
}

export function useCatalog(catalog: Catalog): void {
  current = catalog;
}

/** What is built into this copy: our assignments, or those of the course that published it. */
export function packagedCatalog(): Catalog {
  return readCatalog(builtFile("packs"), PACKAGE_ROOT);
}

/** `packs` holds a catalog and its built folders. `course` is the folder that they came from. */
export function readCatalog(packs: string, course: string): Catalog {
  const stored = readJson<StoredCatalog>(path.join(packs, CATALOG_FILE));
  const entries = stored.assignments.map(({ manifest, checkIds, skip = [] }): CatalogEntry => {
    const { id } = manifest.game;
    const folder = `${pathToFileURL(path.join(packs, id)).href}/`;
    const solution = path.join(course, PLACES.solution, id);
    return {
      assignment: { ...manifest, folder, skip, course: stored.course },
      checkIds,
      solution: existsSync(solution) ? solution : undefined,
      sources: existsSync(path.join(course, PLACES.grading, id)) ? [course] : [],
    };
  });
  return { build: stored.build, course: stored.course, entries };
}

/** The text of the `catalog.json` for a copy that holds these assignments. */
export function stringifyCatalog(assignments: readonly Assignment[]): string {
  const { build, course } = currentCatalog();
  const stored = assignments.map((assignment) => ({
    manifest: { ...assignment, folder: undefined, course: undefined, skip: undefined },
    checkIds: entryOf(assignment.game.id).checkIds,
    skip: assignment.skip,
  }));
  return JSON.stringify({ build, course, assignments: stored } satisfies StoredCatalog);
}

export function allAssignments(): Assignment[] {
  return currentCatalog().entries.map(({ assignment }) => assignment);
}

export function findAssignment(id: string): Assignment {
  return assignmentIn(allAssignments(), id);
}

export function entryOf(id: string): CatalogEntry {
  const found = findAssignment(id);
  return currentCatalog().entries.find(({ assignment }) => assignment === found)!;
}

/** An assignment's built folder, or a file in it. */
export function packFile(id: string, ...parts: string[]): string {
  return path.resolve(fileURLToPath(findAssignment(id).folder), ...parts);
}

export function loadPack(id: string): Pack {
  const { layout } = readJson<Pick<Pack, "layout">>(packFile(id, PACK_LAYOUT_FILE));
  return { ...readJson<Pack>(packFile(id, PACK_FILE)), ...(layout && { layout }) };
}

export function loadTasks(id: string): Task[] {
  return readJson(packFile(id, HINTS_FILE));
}

export function loadGivenAssets(id: string): Assets {
  return readAssets(packFile(id, "assets"));
}

export function hasSolution(id: string): boolean {
  return entryOf(id).solution !== undefined;
}

export function solutionFolder(id: string): string {
  const { solution, sources } = entryOf(id);
  if (solution !== undefined) return solution;
  throw new UserError(
    sources.length > 0
      ? `The course has no solutions/${id}. Put the student's files there, finished.`
      : "This copy of Arcade Workbench has no solutions. Leave out --solution.",
  );
}

function readJson<T>(file: string): T {
  return JSON.parse(readFileSync(file, "utf8")) as T;
}
