import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import type { Plugin } from "vite";
import { SERVICE_WORKER_FILE } from "../autograder/publish/site/offline-protocol";

const ICONS = new URL("offline/icons/", import.meta.url);

/** For the page's build: the service worker and the icons, whose names must not change. */
export const emitOfflineFiles: Plugin = {
  name: "emit-offline-files",
  async generateBundle() {
    const { output } = await build({
      input: fileURLToPath(new URL("offline/service-worker.ts", import.meta.url)),
      platform: "browser",
      write: false,
      output: { format: "iife", minify: true },
    });
    this.emitFile({ type: "asset", fileName: SERVICE_WORKER_FILE, source: output[0].code });
    for (const name of readdirSync(ICONS).filter((file) => file.endsWith(".png"))) {
      const source = readFileSync(new URL(name, ICONS));
      this.emitFile({ type: "asset", fileName: `assets/${name}`, source });
    }
  },
};
