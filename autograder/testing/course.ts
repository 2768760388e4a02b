import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { templateFiles } from "../catalog/new/templates";
import { scratch } from "./command";

/** What `arcade new coins` writes, less the manuals and the types. */
const SAMPLE = Object.assign(
  {},
  ...["course", "common", "pygame"].map((name) => templateFiles(name, "coins", "pygame")),
) as Record<string, Uint8Array>;
export const COINS = "autograder/assignments/coins";

/** By path: a new text, a text to find and its replacement, or null to remove the file. */
export type Changes = Record<string, string | [find: string, replace: string] | null>;

export function change(folder: string, changes: Changes) {
  for (const [name, how] of Object.entries(changes)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (how === null) rmSync(file, { recursive: true });
    else if (typeof how === "string") writeFileSync(file, how);
    else {
      const text = readFileSync(file, "utf8");
      expect(text).to.contain(how[0]);
      writeFileSync(file, text.replace(...how));
    }
  }
  return folder;
}

export function sampleCourse(changes: Changes = {}) {
  // With no tsconfig.json, no command stops to write the types.
  return change(scratch(SAMPLE), { "tsconfig.json": null, ...changes });
}

export const COINS_SOLUTION = String(SAMPLE["solutions/coins/Basket.ts"]);
export const OVERSHOOTS = COINS_SOLUTION.replace("WIDTH - half", "WIDTH");

/** A file of `checks/` that defines these. */
export const checksFile = (body: string) =>
  `export default function ({ it, expect, lab }) {\n${body}\n}\n`;
