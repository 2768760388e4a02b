import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { isSource, type Files, type Pack } from "../../engine/sandbox/pack";
import { isIgnoredName } from "../system/ignored-names";
import { PACKAGE_ROOT } from "../system/installation";
import { PLACES, type Contents, type Layer, type Place } from "./layer";
import { CourseMistake } from "./mistake";

export const STARTER_FILE = "starter.json";

/**
 * The code of our `exercises/<id>` as it is handed out. Students edit that folder in place, so the
 * builder reads this snapshot instead: their work must never become the stub, or the given files.
 */
export interface Starter {
  stubs: Files;
  given: Files;
  /** Of `assets/`, where students may add to it. Whatever differs is theirs, and is handed in. */
  fingerprints?: Pack["fingerprints"];
}

/** What only the audit, the tests and the artist read. */
const NOT_BUILT = /^(variants|art|testing|audit\.yaml|survivors\.yaml)$|\.test\.ts$/;

/** The handout and the media. Any other file, such as an editor's backup, may hold finished work. */
export function isHandedOut(file: string): boolean {
  return /\.(md|pdf|png|jpe?g|gif|svg|wav)$|^assets\/.+\.txt$/i.test(file);
}

/** The ids that have a folder in any of these places of a course. */
export function idsIn(course: string, places: readonly string[] = Object.values(PLACES)): string[] {
  const ids = places.flatMap((place) => {
    const folders = namesIn(path.join(course, place)).filter((name) =>
      isFolder(path.join(course, place, name)),
    );
    const odd = folders.find((name) => !/^[a-z][a-z0-9-]*$/.test(name));
    if (odd === undefined) return folders;
    const cause =
      "A folder here is named for its assignment, in small letters, digits and hyphens.";
    throw new CourseMistake(`${place}/${odd}`, undefined, `${cause} Rename it, or move it away.`);
  });
  return [...new Set(ids)].sort();
}

export function courseLayer(course: string, id: string): Layer {
  const read = (place: Place, isWanted: (file: string) => boolean): Contents => {
    const folder = path.join(course, PLACES[place], id);
    const files = filesIn(folder, (file) => place === "grading" && NOT_BUILT.test(file));
    return Object.fromEntries(
      files.filter(isWanted).map((file) => [file, readFileSync(path.join(folder, file))]),
    );
  };
  const isOfGame = (file: string): boolean => isSource(file) || isHandedOut(file);
  return {
    id,
    isBuiltIn: false,
    exercise: read("exercise", isOfGame),
    solution: read("solution", isOfGame),
    grading: read("grading", () => true),
  };
}

/** Undefined in a copy that lacks our sources, such as a release for students. */
export function builtInLayer(id: string): Layer | undefined {
  const layer = courseLayer(PACKAGE_ROOT, id);
  if (!Object.hasOwn(layer.grading, STARTER_FILE)) return undefined;
  const { stubs, given, fingerprints } = JSON.parse(String(layer.grading[STARTER_FILE])) as Starter;
  const exercise = Object.fromEntries([
    ...Object.entries(layer.exercise).filter(([file]) => isHandedOut(file)),
    ...Object.entries({ ...stubs, ...given }).map(([file, text]) => [file, Buffer.from(text)]),
  ]) as Contents;
  return { ...layer, isBuiltIn: true, exercise, fingerprints };
}

/** `sources` are the folders of the courses that an assignment was built from, the lowest first. */
export function layersOf(id: string, sources: readonly string[]): Layer[] {
  return sources.map(
    (course) => (course === PACKAGE_ROOT && builtInLayer(id)) || courseLayer(course, id),
  );
}

export function digestOf(layers: readonly Layer[]): string {
  const hash = createHash("sha256");
  for (const layer of layers) {
    for (const place of Object.keys(PLACES) as Place[]) {
      for (const [file, bytes] of Object.entries(layer[place])) {
        hash.update(`${layer.id}\0${place}\0${file}\0${bytes.length}\0`).update(bytes);
      }
    }
  }
  return hash.digest("hex");
}

export function isFolder(place: string): boolean {
  return statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function namesIn(folder: string): string[] {
  const names = isFolder(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !isIgnoredName(name)).sort();
}

/** Links are followed: a course may share a file between its assignments. */
function filesIn(folder: string, isLeftOut: (file: string) => boolean, inside = ""): string[] {
  return namesIn(path.join(folder, inside))
    .map((name) => inside + name)
    .filter((file) => !isLeftOut(file))
    .flatMap((file) =>
      isFolder(path.join(folder, file)) ? filesIn(folder, isLeftOut, `${file}/`) : file,
    );
}
