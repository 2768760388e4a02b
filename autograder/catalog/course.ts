import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import path from "node:path";
import envPaths from "env-paths";
import { UserError } from "../../engine/core/fault";
import { CATALOG_FILE, packagedCatalog, readCatalog } from ".";
import type { Catalog, CatalogEntry, StoredCatalog } from ".";
import type { CourseName } from "./assignment";
import { overlaid, PLACES, type Layer } from "./layer";
import { CourseMistake } from "./mistake";
import { builtInLayer, courseLayer, digestOf, idsIn, isFolder } from "./read-layers";

const DIGEST_LENGTH = 12;
const DAYS_KEPT_UNUSED = 3;

/** The package's assignments with a course over them. It is built only if it has changed. */
export async function loadCourse(folder: string): Promise<Catalog> {
  try {
    return await loadOrThrowMistake(folder);
  } catch (error) {
    if (!(error instanceof CourseMistake)) throw error;
    throw new UserError(
      `The course in ${folder} has a mistake, so nothing was run.\n${error.message}`,
    );
  }
}

/** The catalog under a course's name, less the checks that it skips, by assignment. */
export function underCourse(
  catalog: Catalog,
  name: string,
  skips: Record<string, string[]>,
): Catalog {
  const skipsOf = ({ assignment: { game, skip } }: CatalogEntry): string[] =>
    [...new Set([...skip, ...(skips[game.id] ?? [])])].sort();
  const isSame = catalog.entries.every((it) => skipsOf(it).length === it.assignment.skip.length);
  const earlier = catalog.course?.digest;
  const digest = (isSame && earlier) || shortDigest([earlier, catalog.entries.map(skipsOf)]);
  const course: CourseName = { name, digest };
  const entries = catalog.entries.map((entry) => ({
    ...entry,
    assignment: { ...entry.assignment, skip: skipsOf(entry), course },
  }));
  return { ...catalog, course, entries };
}

async function loadOrThrowMistake(folder: string): Promise<Catalog> {
  const packaged = packagedCatalog();
  const layers = idsIn(folder)
    .map((id) => courseLayer(folder, id))
    .filter((it) => [it.exercise, it.solution, it.grading].some((all) => Object.keys(all).length));
  const digest = digestOf(layers).slice(0, DIGEST_LENGTH);
  const cache = path.join(envPaths("arcade-workbench", { suffix: "" }).cache, "courses");
  const built = path.join(cache, shortDigest([packaged.build, digest]));
  if (existsSync(built)) utimesSync(built, new Date(), new Date());
  else await buildInto(built, layers, packaged);

  const own = readCatalog(path.join(built, "packs"), folder).entries;
  const entryIn = (list: CatalogEntry[], { assignment }: CatalogEntry): CatalogEntry | undefined =>
    list.find((it) => it.assignment.game.id === assignment.game.id);
  const entries = [
    ...packaged.entries.filter((entry) => !entryIn(own, entry)),
    ...own.map((entry) => {
      const ours = entryIn(packaged.entries, entry);
      const mixed = path.join(built, PLACES.solution, entry.assignment.game.id);
      const solution = isFolder(mixed) ? mixed : (ours ?? entry).solution;
      return { ...entry, solution, sources: [...(ours?.sources ?? []), folder] };
    }),
  ].sort((one, other) => one.assignment.order - other.assignment.order);
  const course = { name: path.basename(folder), digest };
  return underCourse(
    { build: packaged.build, course, courseFolder: folder, entries },
    course.name,
    {},
  );
}

/** The folder gets its name only once it is whole, and is never changed by a later build. */
async function buildInto(built: string, own: Layer[], packaged: Catalog): Promise<void> {
  const { buildAssignment, writeFiles } = await import("./build-assignment");
  const cache = path.dirname(built);
  // It holds solutions, and code that this user will run.
  mkdirSync(cache, { recursive: true, mode: 0o700 });
  removeUnused(cache);
  const draft = mkdtempSync(`${built}-draft-`);
  try {
    const stored: StoredCatalog = { build: packaged.build, assignments: [] };
    for (const layer of own) {
      const layers = [...layersUnder(layer, packaged), layer];
      const { files, ...facts } = await buildAssignment(layers);
      writeFiles(path.join(draft, "packs", layer.id), files);
      if (layers.length > 1 && Object.keys(layer.solution).length > 0) {
        writeFiles(path.join(draft, PLACES.solution, layer.id), overlaid(layers, "solution"));
      }
      stored.assignments.push(facts);
    }
    writeFiles(path.join(draft, "packs"), { [CATALOG_FILE]: JSON.stringify(stored) });
    renameSync(draft, built);
  } catch (error) {
    // Another command may have built the same course meanwhile.
    if (!existsSync(built)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function layersUnder({ id }: Layer, { entries }: Catalog): Layer[] {
  if (!entries.some(({ assignment }) => assignment.game.id === id)) return [];
  const ours = builtInLayer(id);
  if (ours) return [ours];
  throw new UserError(
    `This copy was released for students, and lacks the sources of ${id}, which the course changes. ` +
      "Use the instructor's copy of Arcade Workbench.",
  );
}

function removeUnused(cache: string): void {
  const oldest = Date.now() - DAYS_KEPT_UNUSED * 24 * 60 * 60 * 1000;
  for (const folder of readdirSync(cache).map((name) => path.join(cache, name))) {
    const usedAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (usedAt < oldest) rmSync(folder, { recursive: true, force: true });
  }
}

function shortDigest(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, DIGEST_LENGTH);
}
