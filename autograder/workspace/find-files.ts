import { UserError } from "../../engine/core/fault";
import type { Files } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";

export interface FoundFiles {
  /** The student's version of each stub, by the stub's path. */
  found: Map<string, Entry>;
  /** The other files in the same folder, with paths relative to it. */
  others: Entry[];
  notes: string[];
}

/** Finds the student's files whatever their letter case, inside any wrapping folders. */
export function findStudentFiles(entries: Entry[], id: string, stubs: Files): FoundFiles {
  const sorted = entries.toSorted((first, second) => (first.path < second.path ? -1 : 1));
  const wanted = Object.keys(stubs);
  const root = findRoot(sorted, id, wanted);
  const found = new Map<string, Entry>();
  const notes: string[] = [];
  for (const path of wanted) {
    const entry = pick(sorted, root, path);
    if (!entry) {
      notes.push(`${path} was not found, so the stub was used in its place.`);
      continue;
    }
    found.set(path, entry);
    if (entry.path !== root + path) notes.push(`${entry.path} was used as ${path}.`);
  }
  const used = new Set(found.values());
  const others = sorted
    .filter((entry) => !used.has(entry) && entry.path.startsWith(root))
    .map((entry) => ({ ...entry, path: entry.path.slice(root.length) }));
  return { found, others, notes };
}

/** The folder that holds the most of the wanted files: "" or a path that ends in a slash. */
function findRoot(entries: Entry[], id: string, wanted: string[]): string {
  const counts = new Map<string, number>();
  for (const { path } of entries) {
    const match = wanted.find((name) =>
      `/${path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`),
    );
    if (!match) continue;
    const root = path.slice(0, path.length - match.length);
    counts.set(root, (counts.get(root) ?? 0) + 1);
  }
  const most = Math.max(...counts.values());
  const roots = [...counts.keys()].filter((root) => counts.get(root) === most);
  // A folder inside another candidate is a backup of it, and a workspace's own place is no guess.
  const outermost = roots.filter(
    (root) => !roots.some((other) => other !== root && root.startsWith(other)),
  );
  const usual = outermost.filter((root) => `/${root}`.endsWith(`/exercises/${id}/`));
  const candidates = usual.length > 0 ? usual : outermost;
  if (candidates.length > 1) throw tie("the assignment's folder", candidates);
  return candidates[0] ?? "";
}

function pick(entries: Entry[], root: string, wanted: string): Entry | undefined {
  const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  const ways: ((entry: Entry) => boolean)[] = [
    ({ path }) => path === root + wanted,
    ({ path }) => path.toLowerCase() === (root + wanted).toLowerCase(),
    ({ path }) => baseName(path) === baseName(wanted),
  ];
  for (const way of ways) {
    const matches = entries.filter(way);
    if (matches.length > 1)
      throw tie(
        wanted,
        matches.map(({ path }) => path),
      );
    if (matches.length === 1) return matches[0];
  }
  return undefined;
}

function tie(what: string, paths: string[]): UserError {
  return new UserError(
    `Any of these could be ${what}: ${paths.slice(0, 5).join(", ")}. Keep one and try again.`,
  );
}
