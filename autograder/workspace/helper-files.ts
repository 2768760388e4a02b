import { isCode } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";
import { baseName, folderOf, importsOf, isGiven, originalName, stemOf, textOf } from "./likeness";

interface Helpers {
  others: Entry[];
  /** The paths, as handed in, of the files that the student's code imports. */
  imported: Set<string>;
  notes: string[];
}

/**
 * Follows the student's imports to the files that they added. One that an upload flattened or
 * renamed (`ai/util.ts` as `util-1.ts`) is put back, if it is the only candidate.
 */
export function placeHelpers(found: Map<string, Entry>, others: Entry[]): Helpers {
  const key = (path: string): string => path.toLowerCase().replace(/\.[jt]s$/, "");
  const code = others.filter(({ path }) => isCode(originalName(path)) && !isGiven(path));
  const byKey = new Map(code.map((entry) => [key(entry.path), entry]));
  const byName = new Map<string, Entry[]>();
  for (const entry of code) {
    for (const name of new Set([baseName(entry.path).toLowerCase(), originalName(entry.path)])) {
      if (!byName.get(name)?.push(entry)) byName.set(name, [entry]);
    }
  }
  const reached = new Set([...found.keys()].map(key));
  const imported = new Set<string>();
  const moves = new Map<Entry, string>();

  const queue = [...found];
  for (const [path, entry] of queue) {
    for (const specifier of importsOf(textOf(entry)).filter((name) => name.startsWith("."))) {
      const target = resolve(folderOf(path) + specifier);
      if (target === undefined || isGiven(target) || reached.has(key(target))) continue;
      reached.add(key(target));
      const wanted = `${target.replace(/\.[jt]s$/, "")}.ts`;
      const inPlace = byKey.get(key(target)) ?? byKey.get(`${key(target)}/index`);
      const named = byName.get(baseName(wanted).toLowerCase()) ?? [];
      const lookalikes = inPlace ? [inPlace] : named.filter((other) => !imported.has(other.path));
      if (lookalikes.length !== 1) continue;
      imported.add(lookalikes[0].path);
      if (!inPlace) moves.set(lookalikes[0], wanted);
      queue.push([inPlace?.path ?? wanted, lookalikes[0]]);
    }
  }
  const quoted = new Set(queue.flatMap(([, entry]) => textOf(entry).toLowerCase().split(/["'`]/)));
  for (const [entry, place] of renamedMedia(others, quoted)) moves.set(entry, place);
  return {
    // Imported files come first, since only so many extra files are read.
    others: others
      .toSorted((one, other) => +imported.has(other.path) - +imported.has(one.path))
      .map((entry) => ({ ...entry, path: moves.get(entry) ?? entry.path })),
    imported,
    notes: Array.from(moves, ([{ path }, place]) => `${path} was used as ${place}.`),
  };
}

/** A second upload turns `star.png` into `star-1.png`, while the code still asks for "star". */
function renamedMedia(others: Entry[], quoted: Set<string>): [Entry, string][] {
  const loose = others.filter(({ path }) => /^[^/]+\.(png|wav)$/i.test(path));
  const counts = new Map<string, number>();
  for (const { path } of loose)
    counts.set(originalName(path), (counts.get(originalName(path)) ?? 0) + 1);
  const isAskedFor = (name: string): boolean =>
    quoted.has(name.toLowerCase()) || quoted.has(stemOf(name));
  return loose
    .map((entry): [Entry, string] => [entry, originalName(entry.path)])
    .filter(([{ path }, name]) => counts.get(name) === 1 && isAskedFor(name) && !isAskedFor(path));
}

/** Undefined for a path that leaves the assignment's folder. */
function resolve(path: string): string | undefined {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.pop() === undefined) return undefined;
    if (part !== ".." && part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
