import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type TypeScript from "typescript";
import { builtFile, filesBelow } from "../system/installation";
import { TypeChecker } from "./type-errors";

/** With the copy of TypeScript in `dist/`, so that an installed package needs no other. */
export function nodeTypeChecker(): TypeChecker {
  const ts = createRequire(import.meta.url)(
    builtFile("typescript", "typescript.cjs"),
  ) as typeof TypeScript;
  const read = (...parts: string[]): string => readFileSync(builtFile(...parts), "utf8");
  const kits = filesBelow(builtFile("types")).map((file) => [file, read("types", file)] as const);
  return new TypeChecker(ts, {
    ...Object.fromEntries(kits),
    "lib.d.ts": read("typescript", "lib.d.ts"),
  });
}
