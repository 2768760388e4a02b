import { isCode, type Files } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";
import { baseName, folderOf, importsOf, isGiven, originalName, stemOf, textOf } from "./likeness";

interface Helpers {
  others: Entry[];
  /** The files that the student's code imports, by their paths as handed in. */
  imported: Map<string, Entry>;
  notes: string[];
  /** Imports that several files could answer, so that none was used. */
  leftOut: string[];
}

/**
 * Follows the student's imports to the files that they added. One that an upload flattened or
 * renamed (`ai/util.ts` as `util-1.ts`) is put back, if it is the only candidate.
 */
export function placeHelpers(found: Map<string, Entry>, others: Entry[]): Helpers {
  const code = others.filter(({ path }) => isCode(originalName(path)) && !isGiven(path));
  const byKey = new Map(code.map((entry) => [key(entry.path), entry]));
  const byName = new Map<string, Entry[]>();
  for (const entry of code) {
    for (const name of new Set([baseName(entry.path).toLowerCase(), originalName(entry.path)])) {
      if (!byName.get(name)?.push(entry)) byName.set(name, [entry]);
    }
  }
  const reached = new Set([...found.keys()].map(key));
  const imported = new Map<string, Entry>();
  const leftOut: string[] = [];
  const moves = new Map<Entry, string>();

  const queue = [...found];
  for (const [path, entry] of queue) {
    for (const target of ownImports(path, textOf(entry))) {
      if (reached.has(key(target))) continue;
      reached.add(key(target));
      const wanted = `${target.replace(/\.[jt]s$/, "")}.ts`;
      const inPlace = byKey.get(key(target)) ?? byKey.get(`${key(target)}/index`);
      const named = byName.get(baseName(wanted).toLowerCase()) ?? [];
      const lookalikes = inPlace ? [inPlace] : named.filter((other) => !imported.has(other.path));
      if (lookalikes.length > 1) {
        const paths = lookalikes.slice(0, 5).map((other) => other.path);
        leftOut.push(`Any of these could be ${wanted}, so none was used: ${paths.join(", ")}.`);
      }
      if (lookalikes.length !== 1) continue;
      imported.set(lookalikes[0].path, lookalikes[0]);
      if (!inPlace) moves.set(lookalikes[0], wanted);
      queue.push([inPlace?.path ?? wanted, lookalikes[0]]);
    }
  }
  const quoted = quotedIn(queue.map(([, entry]) => textOf(entry)));
  for (const [entry, place] of renamedMedia(others, quoted)) moves.set(entry, place);
  return {
    // Imported files come first, since only so many extra files are read.
    others: others
      .toSorted((one, other) => +imported.has(other.path) - +imported.has(one.path))
      .map((entry) => ({ ...entry, path: moves.get(entry) ?? entry.path })),
    imported,
    leftOut,
    notes: Array.from(moves, ([{ path }, place]) => `${path} was used as ${place}.`),
  };
}

/** The student's own files that some code imports and that are not there. */
export function missingImports(files: Files): string[] {
  const present = new Set(Object.keys(files).map(key));
  const targets = Object.entries(files).flatMap(([path, text]) => ownImports(path, text));
  return [...new Set(targets)].filter(
    (target) => !present.has(key(target)) && !present.has(`${key(target)}/index`),
  );
}

/** Every string in the code, in lower case, and the code between strings too. */
export function quotedIn(texts: string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.toLowerCase().split(/["'`]/)));
}

function ownImports(path: string, text: string): string[] {
  return importsOf(text)
    .filter((specifier) => specifier.startsWith("."))
    .flatMap((specifier) => resolve(folderOf(path) + specifier) ?? [])
    .filter((target) => !isGiven(target));
}

function key(path: string): string {
  return path.toLowerCase().replace(/\.[jt]s$/, "");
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
