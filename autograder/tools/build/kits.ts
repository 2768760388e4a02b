import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { transformSync } from "@babel/core";
import { build } from "rolldown";
import { describeProblem } from "../../../engine/core/fault";
import { compile } from "../../../engine/sandbox/compile";
import type { Pack } from "../../../engine/sandbox/pack";
import { builtFile, filesBelow, PACKAGE_ROOT } from "../../system/installation";

const KITS = path.join(PACKAGE_ROOT, "engine", "kits");

/** Writes each `dist/kits/<kit>/kit.json`. Returns the names of those that a manifest may give. */
export async function buildKits(): Promise<string[]> {
  const bundles = filesBelow(KITS).filter((file) => file.endsWith("/bundle.ts"));
  const names = bundles.map((file) => path.posix.dirname(file));
  await Promise.all(
    names.map(async (name) => {
      mkdirSync(builtFile("kits", name), { recursive: true });
      writeFileSync(builtFile("kits", name, "kit.json"), JSON.stringify(await bundleKit(name)));
    }),
  );
  return names.filter((name) => !name.includes("/"));
}

/** A kit in a folder below another is imported under that one's name. */
async function bundleKit(name: string): Promise<Pack["kit"]> {
  const { output } = await build({
    input: path.join(KITS, name, "bundle.ts"),
    write: false,
    // Names stay as written, since students see them in what they print.
    output: { format: "cjs", minify: { mangle: false, compress: false }, comments: false },
  });
  const index = compile("index.ts", readFileSync(path.join(KITS, name, "index.ts"), "utf8"));
  if ("problem" in index) throw new Error(describeProblem(index.problem));
  return {
    specifier: `arcade-workbench/${name.split("/")[0]}`,
    exports: index.exports,
    code: `(function (exports) {"use strict";${withVarsOnly(output[0].code)}\nreturn exports.boot;})({})`,
  };
}

/** QuickJS marks each `let` and `const` as unset and checks every use, which is a tenth of its work. */
function withVarsOnly(code: string): string {
  return transformSync(code, {
    cwd: PACKAGE_ROOT,
    configFile: false,
    sourceType: "script",
    compact: true,
    plugins: ["@babel/plugin-transform-block-scoping"],
  })!.code!;
}
