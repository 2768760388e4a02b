// `npm run build` writes dist/: the command, its Workers, a pack for each assignment, the web view.
import { chmodSync, copyFileSync, mkdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "rolldown";
import { build as buildWithVite } from "vite";
import { ASSIGNMENTS } from "../assignments";
import { builtFile, PACKAGE_ROOT } from "../workspace/installation";
import { buildDeclarations } from "./declarations";
import { buildPack } from "./packs";
import { buildStudentDocs } from "./student-docs";

async function buildCommand(): Promise<void> {
  await build({
    cwd: PACKAGE_ROOT,
    input: {
      arcade: "autograder/cli/arcade.ts",
      "game-worker": "autograder/cli/game-worker.ts",
      "check-worker": "autograder/runner/check-worker.ts",
    },
    platform: "node",
    // Blessed loads its own files at run time, so it cannot be bundled.
    external: ["blessed"],
    output: { dir: path.join("dist", "node"), format: "esm", comments: { legal: true } },
  });
  chmodSync(builtFile("node", "arcade.js"), 0o755);
}

rmSync(builtFile(), { recursive: true, force: true });
mkdirSync(builtFile());
const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
copyFileSync(wasm, builtFile("quickjs.wasm"));
const webConfig = path.join(PACKAGE_ROOT, "web", "vite.config.ts");
const buildWeb = buildWithVite({ configFile: webConfig, configLoader: "native" });
await Promise.all([buildCommand(), buildWeb, ...ASSIGNMENTS.map(buildPack)]);
buildDeclarations(ASSIGNMENTS.map(({ kit }) => kit));
buildStudentDocs(ASSIGNMENTS.map(({ game }) => game.id));
