// `npm run build` writes dist/: the command, its Workers, a pack for each assignment, the web view.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "rolldown";
import { allAssignments } from "../../catalog";
import { recordDemos } from "../../publish/site/demos";
import { builtFile, PACKAGE_ROOT } from "../../system/installation";
import { buildDeclarations } from "./declarations";
import { Notices, NOTICES_FILE } from "./notices";
import { buildKits } from "./kits";
import { buildPacks } from "./packs";
import { buildReportPage } from "./report-page";
import { buildStudentDocs } from "./student-docs";
import { copyTypeScript } from "./typescript-copy";

const notices = new Notices();

async function buildCommand(): Promise<void> {
  await build({
    cwd: PACKAGE_ROOT,
    input: {
      arcade: "autograder/cli/start.ts",
      "game-worker": "autograder/cli/game-worker.ts",
      "check-worker": "autograder/runner/check-worker.ts",
      "class-worker": "autograder/class/run/class-worker.ts",
      "why-worker": "autograder/cli/why-worker.ts",
      "trace-worker": "autograder/cli/trace-worker.ts",
      "why-type-worker": "autograder/cli/why-type-worker.ts",
      "gradescope-run": "autograder/publish/gradescope/gradescope-run.ts",
    },
    platform: "node",
    // Blessed loads its own files at run time, so it cannot be bundled.
    external: ["blessed"],
    plugins: [notices.plugin(PACKAGE_ROOT)],
    output: { dir: path.join("dist", "node"), format: "esm", comments: { legal: true } },
  });
  chmodSync(builtFile("node", "arcade.js"), 0o755);
}

/** In a process of its own, beside the rest. Vite says what went wrong, if anything did. */
async function buildPage(folder: string): Promise<void> {
  const vite = path.dirname(createRequire(import.meta.url).resolve("vite/package.json"));
  const child = spawn(process.execPath, [path.join(vite, "bin", "vite.js"), "build"], {
    cwd: path.join(PACKAGE_ROOT, folder),
    // Node 20 cannot load the configuration natively in any case.
    env: { ...process.env, VITE_CONFIG_NATIVE_IGNORE_WARNING: "true" },
    stdio: "inherit",
  });
  const [code] = (await once(child, "close")) as [number | null];
  if (code !== 0) process.exitCode = 1;
}

rmSync(builtFile(), { recursive: true, force: true });
mkdirSync(builtFile());
const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
copyFileSync(wasm, builtFile("quickjs.wasm"));
// Work that needs no browser builds in half the time without the web view.
const web = process.argv.includes("--no-web")
  ? undefined
  : Promise.all(["web", "web/marking"].map(buildPage));
const [kits] = await Promise.all([buildKits(), buildCommand(), buildReportPage(notices)]);
await buildPacks();
buildDeclarations(kits);
copyTypeScript(notices);
buildStudentDocs(allAssignments().map(({ game }) => game.id));
if (web) await Promise.all([web, recordDemos()]);
// The web view has a list of its own, since it is also published alone.
const webNotices = builtFile("web", NOTICES_FILE);
if (existsSync(webNotices)) notices.merge(readFileSync(webNotices, "utf8"));
writeFileSync(builtFile(NOTICES_FILE), notices.text());
