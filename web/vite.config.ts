import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("."),
  // Relative addresses let the site live under any sub-path.
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: {
    outDir: here("../dist/web"),
    emptyOutDir: true,
    // A source map would give away checks that a release cuts out.
    sourcemap: false,
    reportCompressedSize: false,
    // The one large chunk is TypeScript itself, which loads only with the editor.
    chunkSizeWarningLimit: 8000,
  },
});
