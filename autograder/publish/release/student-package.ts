import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { CATALOG_FILE, allAssignments, packFile, stringifyCatalog } from "../../catalog";
import { builtFile, PACKAGE_ROOT } from "../../system/installation";

const KEPT_FIELDS = [
  "name",
  "version",
  "description",
  "license",
  "type",
  "engines",
  "bin",
  "exports",
  "dependencies",
];

interface Manifest {
  name: string;
  version: string;
  bin: Record<string, string>;
  dependencies: Record<string, string>;
}

/** Lays out the package in `folder`: the built files alone, with no script to run and nothing to fetch. */
export function layOutPackage(folder: string): { tarball: string; executables: string[] } {
  const manifest = JSON.parse(
    readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8"),
  ) as Manifest;
  const bundled = Object.keys(manifest.dependencies);
  const tarball = `${manifest.name}-${manifest.version}.tgz`;
  cpSync(builtFile(), path.join(folder, "dist"), {
    recursive: true,
    filter: (file) => !["stamp", "packs", "marking"].some((name) => file === builtFile(name)),
  });
  const packs = path.join(folder, "dist", "packs");
  for (const { game } of allAssignments())
    cpSync(packFile(game.id), path.join(packs, game.id), { recursive: true });
  writeFileSync(path.join(packs, CATALOG_FILE), stringifyCatalog(allAssignments()));
  cpSync(path.join(PACKAGE_ROOT, "LICENSE"), path.join(folder, "LICENSE"));
  for (const name of bundled) {
    const source = path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
    cpSync(source, path.join(folder, "node_modules", name), { recursive: true, dereference: true });
  }
  const fields = Object.entries(manifest).filter(([field]) => KEPT_FIELDS.includes(field));
  const own = { ...Object.fromEntries(fields), private: true, bundleDependencies: bundled };
  writeFileSync(path.join(folder, "package.json"), `${JSON.stringify(own, null, 2)}\n`);
  writeFileSync(path.join(folder, "README.md"), readme(tarball));
  return { tarball, executables: Object.values(manifest.bin) };
}

function readme(tarball: string): string {
  return `# Arcade Workbench

Learn programming by finishing games. With Node 24 or later (22 from 22.13 and 20 from 20.19 also work):

\`\`\`sh
npm install ./${tarball}
npx arcade init my-games
cd my-games
node arcade
\`\`\`
`;
}
