import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "rolldown";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);
const { version } = require("typescript/package.json") as { version: string };
const FILE_NAME = `typescript-${version}.js`;

/** For a Worker's build: TypeScript is a file beside the Worker, and no part of it. */
export const importTypeScript: Plugin = {
  name: "import-typescript",
  enforce: "pre",
  resolveId: {
    filter: { id: /^typescript$/ },
    handler: () => ({ id: `./${FILE_NAME}`, external: true }),
  },
};

/** For the page's build: writes that file. Making it takes as long as all else, so it is kept. */
export const emitTypeScript: Plugin = {
  name: "emit-typescript",
  async generateBundle() {
    const packages = path.dirname(path.dirname(require.resolve("typescript/package.json")));
    const kept = path.join(packages, ".cache", "arcade-workbench", FILE_NAME);
    if (!existsSync(kept)) await minifyInto(kept);
    this.emitFile({ type: "asset", fileName: `assets/${FILE_NAME}`, source: readFileSync(kept) });
  },
};

async function minifyInto(file: string): Promise<void> {
  const { output } = await build({
    input: require.resolve("typescript"),
    platform: "browser",
    write: false,
    logLevel: "silent",
    output: { format: "esm", minify: true, comments: { legal: true } },
  });
  // Another build may be reading it, so it appears whole or not at all.
  const draft = `${file}.${process.pid}`;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, output[0].code);
  renameSync(draft, file);
}
