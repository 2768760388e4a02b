import { decodeText } from "../../engine/core/text";
import type { Pack } from "../../engine/sandbox/pack";

/** Files by their path inside a folder, with forward slashes. */
export type Contents = Record<string, Uint8Array>;

/** The three places of a course, each of which has a folder for an assignment. */
export const PLACES = {
  exercise: "exercises",
  solution: "solutions",
  grading: "autograder/assignments",
} as const;
export type Place = keyof typeof PLACES;

/** What one course has for one assignment. A later layer lies over an earlier one, file by file. */
export interface Layer extends Record<Place, Contents> {
  id: string;
  /** Whether it is the package's own. */
  isBuiltIn: boolean;
  /** Of the assets as they are handed out, where students may have changed them in place. */
  fingerprints?: Pack["fingerprints"];
}

export interface LayerFile {
  /** Its path inside its course, by which messages name it. */
  name: string;
  text: string;
}

export function nameIn({ id, isBuiltIn }: Layer, place: Place, path: string): string {
  return `${isBuiltIn ? "arcade-workbench/" : ""}${PLACES[place]}/${id}/${path}`;
}

export function fileIn(layer: Layer, place: Place, path: string): LayerFile | undefined {
  if (!Object.hasOwn(layer[place], path)) return undefined;
  return { name: nameIn(layer, place, path), text: decodeText(layer[place][path]) };
}

/** Each layer's version of a file, the lowest first. */
export function versionsOf(layers: readonly Layer[], place: Place, path: string): LayerFile[] {
  return layers.flatMap((layer) => fileIn(layer, place, path) ?? []);
}

export function overlaid(layers: readonly Layer[], place: Place): Contents {
  const files = new Map(layers.flatMap((layer) => Object.entries(layer[place])));
  return Object.fromEntries([...files].sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The files below `folder`, which ends in a slash, by their paths inside it. */
export function below<T>(files: Record<string, T>, folder: string): Record<string, T> {
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, content]) => [path.slice(folder.length), content]),
  );
}
