import { statSync } from "node:fs";
import path from "node:path";
import { type Browser, chromium } from "playwright-core";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

const HOW_TO_GET_ONE =
  "No Chromium found. Install Chromium, Chrome or Edge, or set ARCADE_BROWSER to the path of one.";

// This list takes the place of Playwright's own, so it repeats those that the tests depend on.
const FEATURES_OFF = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
  // These use the network.
  "AimEnabled",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // For each new visitor these start processes that no test uses, at about a second of CPU time.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];

// Left alone, Chromium keeps calling home. WebGL still works without a GPU, in software.
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${FEATURES_OFF.join()}`,
];

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "darwin") {
    return ["Chromium", "Google Chrome", "Microsoft Edge"].flatMap((name) =>
      ["/", env.HOME ?? "/"].map((root) =>
        path.join(root, "Applications", `${name}.app`, "Contents", "MacOS", name),
      ),
    );
  }
  if (process.platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return [
      "Chromium/Application/chrome.exe",
      "Google/Chrome/Application/chrome.exe",
      "Microsoft/Edge/Application/msedge.exe",
    ].flatMap((program) => roots.flatMap((root) => (root ? [path.join(root, program)] : [])));
  }
  return ["/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome"];
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The path of a Chromium: the ARCADE_BROWSER setting, else PATH, else the usual places. */
function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const chosen = env.ARCADE_BROWSER;
  if (chosen) {
    if (isFile(chosen)) return chosen;
    throw new Error(`ARCADE_BROWSER is ${chosen}, which is not a file. Correct it or unset it.`);
  }
  const ending = process.platform === "win32" ? ".exe" : "";
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((name) => folders.map((dir) => path.join(dir, name + ending)));
  return [...onPath, ...usualPlaces(env)].find(isFile);
}

/**
 * Call as `browser = await launchBrowser(this)` in a `before(async function () {...})`, and
 * `await browser?.close()` in `after`. With no browser it skips the suite, or fails it in CI.
 */
export async function launchBrowser(hook: { skip(): never }): Promise<Browser> {
  const executablePath = findBrowser();
  if (executablePath) return chromium.launch({ executablePath, args: FLAGS });
  if (process.env.CI === "true") throw new Error(HOW_TO_GET_ONE);
  console.log(`    Skipped. ${HOW_TO_GET_ONE}`);
  return hook.skip();
}
