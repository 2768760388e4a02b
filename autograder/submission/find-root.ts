import { UserError } from "../../engine/core/fault";
import type { Files } from "../../engine/sandbox/pack";
import type { Entry } from "./entries";
import { isBackup, sameCode, textOf } from "./likeness";

/** The project's own folders, whose solutions and samples are no student's work. */
const PROJECT_FOLDERS = /^(autograder|dist|docs|engine|exercises|solutions|web)\//;

/** Of a whole workspace or repository, keeps only what could belong to this assignment. */
export function withoutProjectFiles(entries: Entry[], id: string): Entry[] {
  const own = `exercises/${id}/`;
  const tops = new Set<string>();
  for (const { path } of entries) {
    const at = `/${path}`.indexOf("/exercises/");
    if (at >= 0 && (path.startsWith(own, at) || path.includes("/given/", at))) {
      tops.add(path.slice(0, at));
    }
  }
  const isProjects = (path: string, top: string): boolean =>
    path.startsWith(top) &&
    !path.startsWith(own, top.length) &&
    PROJECT_FOLDERS.test(path.slice(top.length));
  const folders = [...tops];
  return entries.filter(({ path }) => !folders.some((top) => isProjects(path, top)));
}

/** The folder that holds the wanted files under their own names: "" or a path ending in a slash. */
export function findRoot(entries: Entry[], id: string, stubs: Files): string | undefined {
  const held = new Map<string, Map<string, Entry>>();
  for (const entry of entries) {
    const match = Object.keys(stubs).find((name) =>
      `/${entry.path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`),
    );
    if (!match) continue;
    const root = entry.path.slice(0, -match.length);
    held.set(root, (held.get(root) ?? new Map<string, Entry>()).set(match, entry));
  }
  const filesIn = (root: string): [string, Entry][] => [...(held.get(root) ?? [])];

  let roots = [...held.keys()];
  roots = prefer(roots, (root) => `/${root}`.endsWith(`/exercises/${id}/`));
  roots = prefer(roots, (root) => !isBackup(root.slice(sharedFolder(roots).length)));
  const most = Math.max(...roots.map((root) => filesIn(root).length));
  roots = prefer(roots, (root) => filesIn(root).length === most);
  roots = prefer(roots, (root) => !roots.some((other) => other !== root && root.startsWith(other)));
  roots = prefer(roots, (root) =>
    filesIn(root).some(([path, entry]) => !sameCode(textOf(entry), stubs[path])),
  );
  const contentOf = (root: string): string =>
    filesIn(root)
      .map(([path, entry]) => path + textOf(entry))
      .join();
  if (roots.slice(1).some((root) => contentOf(root) !== contentOf(roots[0]))) {
    throw tie("the assignment's folder", roots);
  }
  return roots[0];
}

/** Those that pass the test, or all of them if none does. */
export function prefer<T>(items: T[], test: (item: T) => boolean): T[] {
  const passing = items.length > 1 ? items.filter(test) : items;
  return passing.length > 0 ? passing : items;
}

export function tie(what: string, paths: string[]): UserError {
  return new UserError(
    `Any of these could be ${what}: ${paths.slice(0, 5).join(", ")}. Keep one and try again.`,
  );
}

/** Of sorted paths. */
function sharedFolder(paths: string[]): string {
  const [first, last] = [paths[0], paths[paths.length - 1]];
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, first.slice(0, length).lastIndexOf("/") + 1);
}
