// Installs and builds whatever is missing or stale. Plain JavaScript: it runs before any install.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { requireSupportedNode } from "../../system/node-range.mjs";

const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), "..", "..", "..");
const at = (...parts) => path.join(root, ...parts);
const stampFile = at("dist", "stamp");
// npm hands its own flags down to this script: --global from an install, --dry-run from a pack.
const INSTALL_FLAGS =
  "--no-global --no-dry-run --include=dev --ignore-scripts --no-audit --no-fund";

function npm(command, doing) {
  console.error(`${doing}...`);
  // Output goes to stderr, which keeps `npm start -s -- check --json` clean. Windows needs a shell.
  const { status } = spawnSync(`npm ${command}`, { cwd: root, shell: true, stdio: [0, 2, 2] });
  if (status === 0) return;
  console.error(`"npm ${command}" failed. Mend what it says above, then try again.`);
  process.exit(2);
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(at("package.json"), "utf8"));
  const names = Object.keys({ ...dependencies, ...devDependencies });
  return names.every((name) => existsSync(at("node_modules", name, "package.json")));
}

/** npm silently leaves out the bundler's native part on a Node that is too old, or another system. */
function canBuild() {
  const args = ["--input-type=module", "--eval", 'import "rolldown"; import "vite";'];
  return spawnSync(process.execPath, args, { cwd: root, stdio: "ignore" }).status === 0;
}

/** Code in exercises/ is left out: it is the student's, and the build does not read it. */
function sourceStamp() {
  const hash = createHash("sha256").update(readFileSync(at("package.json")));
  for (const folder of ["engine", "autograder", "web", "exercises"].filter((one) =>
    existsSync(at(one)),
  )) {
    for (const file of readdirSync(at(folder), { recursive: true }).sort()) {
      if (folder === "exercises" && !/\.(md|png|wav|txt)$/.test(file)) continue;
      const stats = statSync(at(folder, file), { throwIfNoEntry: false });
      if (stats && stats.isFile()) hash.update(`${file} ${stats.size} ${stats.mtimeMs}\n`);
    }
  }
  return hash.digest("hex");
}

requireSupportedNode();
if (!isInstalled()) npm(`ci ${INSTALL_FLAGS}`, "Installing");
const stamp = sourceStamp();
if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
  if (!canBuild()) npm(`ci ${INSTALL_FLAGS}`, "Installing again, for this Node");
  npm("run --silent build", "Building");
  writeFileSync(stampFile, stamp);
}
