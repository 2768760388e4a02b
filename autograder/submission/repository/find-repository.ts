import { UserError } from "../../../engine/core/fault";
import type { Layout } from "../../../engine/sandbox/layout";
import { isSource } from "../../../engine/sandbox/pack";
import type { Entry } from "../entries";
import { prefer, tie } from "../find-root";
import { openInnerZips } from "../inner-zips";
import { baseName, isBackup, originalName, textOf } from "../likeness";
import { digestOfCode } from "./fingerprints";

export interface FoundRepository {
  /** Its files, with paths from its top. */
  entries: Entry[];
  /** Reasons to think that this is not the copy that the student meant. */
  ambiguities: string[];
}

/** The repository inside any wrapping folders and zips, or undefined if the work is not in one. */
export function findRepository(handedIn: Entry[], layout: Layout): FoundRepository | undefined {
  const { marker, fingerprints } = layout;
  const { entries } = openInnerZips(handedIn.toSorted((a, b) => (a.path < b.path ? -1 : 1)));
  const markers = entries.filter(
    (entry) =>
      originalName(entry.path) === originalName(marker.file) &&
      textOf(entry).includes(marker.holds) &&
      !textOf(entry).includes(layout.kit.specifier),
  );
  if (markers.length === 0) return undefined;

  const below = (root: string): Entry[] =>
    entries.flatMap((entry) =>
      entry.path.startsWith(root) ? [{ ...entry, path: entry.path.slice(root.length) }] : [],
    );
  let roots = markers
    .filter(({ path }) => `/${path}`.toLowerCase().endsWith(`/${marker.file}`.toLowerCase()))
    .map(({ path }) => path.slice(0, -marker.file.length))
    .filter((root) => isWhole(below(root), layout));
  if (roots.length === 0) throw incomplete(markers[0], layout);
  if (roots.length === 1) return { entries: below(roots[0]), ambiguities: [] };

  const workIn = (root: string): string =>
    below(root)
      .filter(({ path }) => isSource(path) && Object.hasOwn(fingerprints.starter, path))
      .map((entry) => [entry.path, digestOfCode(textOf(entry))])
      .filter(([path, digest]) => digest !== fingerprints.starter[path])
      .join();
  const worked = (roots = prefer(roots, (root) => workIn(root) !== ""));
  roots = prefer(roots, (root) => !isBackup(baseName(root.slice(0, -1))));
  const current = roots;
  roots = prefer(roots, (root) => !current.some((one) => one !== root && root.startsWith(one)));
  const differs = (root: string): boolean => workIn(root) !== workIn(roots[0]);
  if (roots.some(differs)) throw tie("the repository", roots);
  const ambiguities = worked
    .filter((root) => differs(root) && current.includes(root))
    .map((root) => `${root} holds another version of the repository, which was not used.`);
  return { entries: below(roots[0]), ambiguities };
}

function isWhole(entries: Entry[], { entry, assetFolder }: Layout): boolean {
  const isPicture = ({ path }: Entry): boolean =>
    path.startsWith(assetFolder) && /\.png$/i.test(path);
  return entries.some(({ path }) => path === entry) && entries.some(isPicture);
}

function incomplete({ path }: Entry, { title, marker, entry, assetFolder }: Layout): UserError {
  return new UserError(
    `${path} comes from ${title}, but the rest of it is not there. Give the whole repository: ` +
      `it needs ${marker.file}, ${entry}, and the pictures and shaders in ${assetFolder}.`,
  );
}
