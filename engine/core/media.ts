import type { Size } from "./frame";
import type { Swatch } from "./swatch";

/** What a game may know about its pictures and sounds, by name. The bytes stay with the views. */
export interface MediaIndex {
  images: Record<string, Size>;
  swatches: Record<string, Swatch>;
  sounds: Record<string, { seconds: number }>;
  /** Why a file that is there cannot be used, by its name. Using it is the student's fault. */
  unusable: Record<string, string>;
}

/**
 * The bytes of a game's `assets/` folder, by path inside it:
 * - `<name>.png` and `<name>.wav`: a picture and a sound;
 * - `tiny/<name>.png`: the picture drawn for an 80x24 terminal, and `tiny/<name>@<n>.png` for
 *   larger ones;
 * - `tiny/<name>.txt`: the picture in plain characters.
 */
export type Assets = Record<string, Uint8Array>;

/** Those of the files in a student's `assets/` that are new, or differ from the given ones. */
export function changedAssets(given: Assets, found: Assets): Assets {
  const isGiven = (path: string): boolean =>
    Object.hasOwn(given, path) && sameBytes(found[path], given[path]);
  return Object.fromEntries(Object.entries(found).filter(([path]) => !isGiven(path)));
}

/** A student's files over the given ones. A picture that they replaced loses our tiny versions. */
export function overlayAssets(given: Assets, own: Assets): Assets {
  const replaced = new Set(Object.keys(changedAssets(given, own)));
  const entries = Object.entries({ ...given, ...own }).filter(([path]) => {
    const picture = /^tiny\/(.+?)(@\d+)?\.\w+$/.exec(path)?.[1];
    return picture === undefined || replaced.has(path) || !replaced.has(`${picture}.png`);
  });
  return Object.fromEntries(entries);
}

export function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}
