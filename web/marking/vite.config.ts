// Built apart from the site, so that it changes nothing of what a student downloads.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { emitOfflineFiles } from "../offline-files";
import { emitTypeScript } from "../prebuilt-typescript";
import site from "../vite.config";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  ...site,
  root: here("."),
  plugins: site.plugins?.filter(
    (plugin) => plugin !== emitTypeScript && plugin !== emitOfflineFiles,
  ),
  build: { ...site.build, outDir: here("../../dist/marking") },
});
