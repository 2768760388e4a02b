import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "chai";
import { PACKAGE_ROOT } from "../system/installation";
import { scratch } from "./command";

/** A course with one assignment of its own, Coins. */
const SAMPLE = path.join(PACKAGE_ROOT, "autograder", "testing", "course");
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
  const folder = scratch();
  cpSync(SAMPLE, folder, { recursive: true });
  return change(folder, changes);
}

export const COINS_SOLUTION = readFileSync(path.join(SAMPLE, "solutions/coins/Basket.ts"), "utf8");
export const OVERSHOOTS = COINS_SOLUTION.replace("WIDTH - this.rect.width", "WIDTH");

/** A file of `checks/` that defines these. */
export const checksFile = (body: string) =>
  `export default function ({ it, expect, lab }) {\n${body}\n}\n`;
