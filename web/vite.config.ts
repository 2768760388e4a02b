import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { BROWSER_ALIASES } from "../autograder/tools/build/browser-aliases";
import { Notices, NOTICES_FILE } from "../autograder/tools/build/notices";
import { withoutCompiler, withoutSpriteSheets } from "./left-out";
import { emitOfflineFiles } from "./offline-files";
import { emitTypeScript, importTypeScript } from "./prebuilt-typescript";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const notices = new Notices();
const emitNotices: Plugin = {
  name: "emit-notices",
  generateBundle() {
    // The editor's copy is built apart, so no bundle's modules name it.
    notices.add(createRequire(import.meta.url).resolve("typescript"));
    this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: notices.text() });
  },
};

/** On a busy machine every build would be called slow. */
const quiet = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: here("."),
  // Relative addresses let the site live under any sub-path.
  base: "./",
  logLevel: "warn",
  plugins: [
    withoutSpriteSheets,
    emitTypeScript,
    emitOfflineFiles,
    notices.plugin(here(".")),
    emitNotices,
  ],
  resolve: { alias: BROWSER_ALIASES },
  worker: {
    format: "es",
    plugins: () => [importTypeScript, withoutCompiler(), notices.plugin(here("."))],
    // WebKit runs a Worker's script a second time when a chunk imports from it, so each is one file.
    rolldownOptions: { ...quiet, output: { codeSplitting: false } },
  },
  build: {
    outDir: here("../dist/web"),
    emptyOutDir: true,
    // A source map would give away checks that a release cuts out.
    sourcemap: false,
    reportCompressedSize: false,
    rolldownOptions: quiet,
    // The large chunks are Workers and the editor. A test holds what playing loads to its budget.
    chunkSizeWarningLimit: 1000,
  },
});
