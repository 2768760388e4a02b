import { isCode, isSource, type Files, type Pack } from "../../engine/sandbox/pack";
import { requireModestSize, type Entry } from "./entries";
import { findRoot, prefer, tie, withoutProjectFiles } from "./find-root";
import { placeHelpers } from "./helper-files";
import { openInnerZips } from "./inner-zips";
import {
  baseName,
  couldBeCode,
  folderOf,
  hasStemOf,
  importsOf,
  isBackup,
  isTestOrTypes,
  originalName,
  readsLike,
  sameCode,
  stemOf,
  textOf,
} from "./likeness";
import { otherVersionsOf } from "./other-versions";

interface FoundFiles {
  /** The student's version of each stub, by the stub's path. */
  found: Map<string, Entry>;
  /** The other files in the same folder, with paths relative to it. */
  others: Entry[];
  notes: string[];
  /** Reasons to think that these are not the files that the student meant. */
  ambiguities: string[];
  /** Unused files that could be why a check fails. */
  leftOut: string[];
}

/** Any of it may have to be read, to tell which file is which. */
const MAX_CODE_BYTES = 20 * 2 ** 20;

/** Finds the student's files inside any wrapping folders and zips, renamed or not. */
export function findStudentFiles(
  handedIn: Entry[],
  id: string,
  { stubs, given }: Pick<Pack, "stubs" | "given">,
): FoundFiles {
  const opened = openInnerZips(handedIn.toSorted(byPath));
  const entries = withoutProjectFiles(opened.entries, id).sort(byPath);
  const candidates = entries.filter(
    ({ path }) => !/(^|\/)given\/|(^|\/)assets\/.*\.(png|wav|txt)$/i.test(path),
  );
  const codeBytes = candidates.filter(couldBeCode).reduce((sum, { size }) => sum + size, 0);
  requireModestSize("All of the code together", codeBytes, MAX_CODE_BYTES);
  const exactRoot = findRoot(candidates, id, stubs);
  const found = match(candidates, exactRoot ?? "", stubs);
  const missing = Object.keys(stubs).filter((path) => !found.has(path));
  if (missing.length > 0 && opened.refusals.length > 0) throw opened.refusals[0];

  const root = exactRoot ?? rootAround(found);
  const shown = ({ path }: Entry): string =>
    path.startsWith(root) ? path.slice(root.length) : path;
  const used = new Set(found.values());
  const givenNames = new Set(Object.keys(given).map(baseName));
  const helpers = placeHelpers(
    found,
    entries
      .filter((entry) => !used.has(entry) && !entry.isSpecial && entry.path.startsWith(root))
      .map((entry) => ({ ...entry, path: shown(entry) })),
  );
  const strays = candidates.filter(
    (entry) => !used.has(entry) && !helpers.imported.has(shown(entry)),
  );

  const notes = [...helpers.notes];
  const ambiguities = opened.refusals.map(({ message }) => message);
  for (const [path, entry] of found) {
    if (shown(entry) !== path) notes.push(`${shown(entry)} was used as ${path}.`);
    if (!isProgramText(textOf(entry))) {
      ambiguities.push(`${shown(entry)} is empty, or is not plain text.`);
    }
  }
  const asShown = (entry: Entry): Entry => ({ ...entry, path: shown(entry) });
  const inGiven = entries.filter(({ path }) => /(^|\/)given\//i.test(path));
  const unused = [...strays, ...inGiven.filter(({ path }) => !givenNames.has(baseName(path)))];
  const versions = [
    ...[...found].flatMap(([path, entry]) =>
      otherVersionsOf([path, asShown(entry)], unused.map(asShown), stubs),
    ),
    // Two helpers may share a name in earnest, so another version of one counts only after a failure.
    ...[...helpers.imported]
      .flatMap(([path, entry]) => otherVersionsOf([path, entry], strays.map(asShown), stubs))
      .map((version) => ({ ...version, looksOlder: true })),
  ];
  const leftOut = [...helpers.leftOut];
  for (const { sentence, looksOlder } of versions) {
    if (sentence) (looksOlder ? leftOut : ambiguities).push(sentence);
  }
  const rivals = new Set(versions.map(({ other }) => other));
  for (const path of missing)
    notes.push(`${path} was not found, so the stub was used in its place.`);

  const suspects = strays.filter(
    (stray) =>
      !givenNames.has(baseName(stray.path)) && !rivals.has(shown(stray)) && couldBe(stray, missing),
  );
  if (found.size === 0) ambiguities.push(noneFound(missing, opened.entries));
  else if (suspects.length > 0) {
    ambiguities.push(
      `${listed(missing)} was not found, but may be in ${listed(suspects.map(shown))}.`,
    );
  }
  return { found, others: outsideZips(helpers.others), notes, ambiguities, leftOut };
}

/** Each way of matching is tried for every file before a looser way is tried for any. */
function match(entries: Entry[], root: string, stubs: Files): Map<string, Entry> {
  let imported: Set<string> | undefined;
  const isHelper = ({ path }: Entry): boolean => {
    imported ??= new Set(
      entries
        .filter((entry) => isCode(originalName(entry.path)) && !isTestOrTypes(entry.path))
        .flatMap((entry) => importsOf(textOf(entry)).filter((name) => name.startsWith(".")))
        .map(stemOf),
    );
    return imported.has(stemOf(path)) || imported.has(stemOf(originalName(path)));
  };
  const isAlone = Object.keys(stubs).length === 1;
  const ways: ((entry: Entry, wanted: string) => boolean)[] = [
    ({ path }, wanted) => path === root + wanted,
    ({ path }, wanted) => path.toLowerCase() === (root + wanted).toLowerCase(),
    ({ path }, wanted) => baseName(path).toLowerCase() === baseName(wanted).toLowerCase(),
    ({ path }, wanted) => originalName(path) === originalName(wanted),
    (entry, wanted) => readsLike(entry, wanted, stubs) && !(isAlone && isHelper(entry)),
    (entry, wanted) => hasStemOf(entry.path, wanted) && !isHelper(entry),
  ];

  const found = new Map<string, Entry>();
  for (const way of ways) {
    for (const wanted of Object.keys(stubs).filter((path) => !found.has(path))) {
      const used = new Set(found.values());
      let matches = entries.filter((entry) => !used.has(entry) && way(entry, wanted));
      matches = prefer(matches, (entry) => !sameCode(textOf(entry), stubs[wanted]));
      matches = prefer(matches, ({ path }) => !isBackup(path.slice(root.length)));
      if (matches.slice(1).some((entry) => textOf(entry) !== textOf(matches[0]))) {
        throw tie(
          wanted,
          matches.map(({ path }) => path),
        );
      }
      if (matches.length > 0) found.set(wanted, matches[0]);
    }
  }
  return found;
}

/** A zip beside the work is an earlier copy of it, unless it is the only place with assets. */
function outsideZips(others: Entry[]): Entry[] {
  const loose = others.filter(({ path }) => !/\.zip\//i.test(path));
  if (loose.some(({ path }) => /^assets\//i.test(path))) return loose;
  const assets = others.flatMap((entry) => {
    const inside = /^(?:[^/]+\.zip\/assets|assets\.zip)\/(.+)$/i.exec(entry.path)?.[1];
    return inside ? [{ ...entry, path: `assets/${inside}` }] : [];
  });
  return [...loose, ...assets];
}

function rootAround(found: Map<string, Entry>): string {
  const [first] = found;
  if (!first) return "";
  const [wanted, folder] = [folderOf(first[0]), folderOf(first[1].path)];
  return folder.endsWith(wanted) ? folder.slice(0, folder.length - wanted.length) : folder;
}

/** Whether a file that nothing uses might hold the work that is missing. */
function couldBe({ path, isSpecial }: Entry, missing: string[]): boolean {
  if (missing.length === 0 || isTestOrTypes(path)) return false;
  const isPacked = /\.(7z|rar|tar|t?gz)$/i.test(path);
  const isNamesake = missing.some((wanted) => stemOf(originalName(path)) === stemOf(wanted));
  return Boolean(isSpecial) || isPacked || isNamesake || isSource(originalName(path));
}

/** A PDF, a word processor's file or a saved web page may have been given the right name. */
function isProgramText(text: string): boolean {
  return text.trim() !== "" && !/^(%PDF|\{\\rtf|\s*<(!doctype|html))|\0/i.test(text);
}

function noneFound(wanted: string[], entries: Entry[]): string {
  const names = entries.map(({ path, isSpecial }) =>
    isSpecial ? `${path} (a link or a pipe)` : path,
  );
  const there = names.length > 0 ? `only ${listed(names)}` : "no files";
  return `None of the assignment's files (${listed(wanted)}) is there: it has ${there}.`;
}

function listed(paths: string[]): string {
  return paths.slice(0, 4).join(", ") + (paths.length > 4 ? ` and ${paths.length - 4} more` : "");
}

function byPath(first: Entry, second: Entry): number {
  return first.path < second.path ? -1 : +(first.path > second.path);
}
