import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { builtFile, PACKAGE_ROOT } from "../../system/installation";

/** Writes `dist/docs/`, for workspaces: the kits' pages, those that handouts name, and all that those link to. */
export function buildStudentDocs(ids: string[]): void {
  const read = (...parts: string[]): string =>
    readFileSync(path.join(PACKAGE_ROOT, ...parts), "utf8");
  const named = ids.flatMap(
    (id) => read("exercises", id, "README.md").match(/(?<=\bdocs\/)[\w-]+\.md/g) ?? [],
  );
  const wanted = new Set(["students.md", "pygame.md", ...named]);
  for (const file of wanted) {
    const source = path.join(PACKAGE_ROOT, "docs", file);
    if (!existsSync(source)) continue;
    cpSync(source, builtFile("docs", file));
    if (!file.endsWith(".md")) continue;
    for (const link of read("docs", file).match(/(?<=\]\()[\w/-]+\.(md|png)/g) ?? []) {
      wanted.add(link);
    }
  }
}
