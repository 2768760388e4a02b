import { execSync } from "node:child_process";
import { copyFileSync, mkdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { loadPack } from "../../catalog";
import { writeFiles } from "./class-maker";
import type { Command } from "./commands";

/** Installed for the run alone, so that nobody else has to download them. */
const JEST = [
  "jest@30.5.2",
  "@babel/preset-typescript@7",
  "@babel/plugin-transform-modules-commonjs@7",
];
const TEST_FILE = "units.test.ts";
const require = createRequire(import.meta.url);

/** Mocha with tsx, and jest with Babel, on plain unit tests, with their caches on, as by default. */
export class Baselines {
  constructor(private readonly root: string) {
    writeFiles(root, { "package.json": "{}" });
    execSync(`npm install --silent --ignore-scripts ${JEST.join(" ")}`, {
      cwd: root,
      stdio: "inherit",
    });
    const kit = path.join(root, "node_modules", "arcade-workbench");
    mkdirSync(kit);
    copyFileSync(new URL("baseline/pygame.cjs", import.meta.url), path.join(kit, "pygame.js"));
  }

  /** Puts the tests and the given files beside a submission, which must be below the root. */
  equip(folder: string): void {
    writeFiles(folder, loadPack("froggy").given);
    copyFileSync(new URL("baseline/units.js", import.meta.url), path.join(folder, TEST_FILE));
  }

  mocha(cwd: string): Command {
    const tsx = pathToFileURL(require.resolve("tsx")).href;
    // Started with tsx in place, which spares mocha the second process that it would spawn for it.
    const args = ["--import", tsx, require.resolve("mocha/bin/mocha.js"), "--no-config", TEST_FILE];
    return { args, cwd };
  }

  jest(cwd: string): Command {
    const installed = (name: string): string => path.join(this.root, "node_modules", name);
    const babel = {
      presets: [installed("@babel/preset-typescript")],
      plugins: [installed("@babel/plugin-transform-modules-commonjs")],
    };
    const config = {
      rootDir: cwd,
      cacheDirectory: this.jestCache,
      transform: { "\\.ts$": [installed("babel-jest"), babel] },
    };
    const flags = ["--runInBand", "--config", JSON.stringify(config)];
    return { args: [installed("jest/bin/jest.js"), ...flags], cwd };
  }

  /** Has jest meet a class for the first time again. */
  emptyJestCache(): void {
    rmSync(this.jestCache, { recursive: true, force: true });
  }

  private get jestCache(): string {
    return path.join(this.root, "jest-cache");
  }
}
