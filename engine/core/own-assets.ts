import type { Assets } from "./media";

/** Those of a student's files that are new, or differ from the given ones. */
export function ownAssets(found: Assets, given: Assets): Assets {
  const isGiven = (path: string): boolean =>
    Object.hasOwn(given, path) && sameBytes(found[path], given[path]);
  return Object.fromEntries(Object.entries(found).filter(([path]) => !isGiven(path)));
}

/** What a view draws with. A picture that is replaced loses the tiny versions of the given one. */
export function layAssets(given: Assets, found: Assets): Assets {
  const own = ownAssets(found, given);
  const kept = Object.entries(given).filter(([path]) => {
    const name = /^tiny\/(.+?)(@\d+)?\.\w+$/.exec(path)?.[1];
    return name === undefined || !Object.hasOwn(own, `${name}.png`);
  });
  return { ...Object.fromEntries(kept), ...own };
}

export function sameBytes(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}
