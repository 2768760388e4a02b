import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { builtFile } from "../../system/installation";
import type { Notices } from "./notices";

/** Writes `dist/typescript/`: the compiler, and JavaScript's declarations as one file without comments. */
export function copyTypeScript(notices: Notices): void {
  const compiler = createRequire(import.meta.url).resolve("typescript");
  const names = new Set(["es2023"]);
  let declarations = "";
  for (const name of names) {
    const text = readFileSync(path.join(path.dirname(compiler), `lib.${name}.d.ts`), "utf8");
    for (const [, needed] of text.matchAll(/<reference lib="(.+?)"/g)) names.add(needed);
    declarations += text.replace(/^\s*(?:\/\*[^]*?\*\/|\/\/.*)/gm, "");
  }
  mkdirSync(builtFile("typescript"));
  copyFileSync(compiler, builtFile("typescript", "typescript.cjs"));
  writeFileSync(builtFile("typescript", "lib.d.ts"), declarations);
  notices.add(compiler);
}
