import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "rolldown";
import { describeProblem } from "../../engine/core/fault";
import { fingerprintsOf, indexMedia } from "../../engine/core/media-index";
import { compile, type CompiledFile } from "../../engine/sandbox/compile";
import { isCode, RIG_FOLDER, type Pack } from "../../engine/sandbox/pack";
import type { Assignment } from "../assignments/assignment";
import { builtFile, loadGivenAssets, PACKAGE_ROOT } from "../workspace/installation";
import { readLayoutFingerprints, readLayoutRules } from "./layout";
import { handoutFiles, readSources, starterPath, type Starter } from "./starter";

/** Writes `dist/packs/<id>/`: `pack.json`, `layout.json`, the handout and the assets. */
export async function buildPack({ game, kit, entry, vocabulary = [] }: Assignment): Promise<void> {
  const exercise = path.join(PACKAGE_ROOT, "exercises", game.id);
  for (const file of handoutFiles(exercise)) {
    cpSync(path.join(exercise, file), builtFile("packs", game.id, file));
  }
  const { stubs, given, fingerprints } = JSON.parse(
    readFileSync(starterPath(game.id), "utf8"),
  ) as Starter;
  const rigs = readSources(path.join(PACKAGE_ROOT, "autograder", "assignments", game.id, "rigs"));
  const trusted = [
    ...Object.entries(given).filter(([file]) => isCode(file)),
    ...Object.entries(rigs).map(([file, text]) => [RIG_FOLDER + file, text]),
  ];
  const assets = loadGivenAssets(game.id);
  const pack: Pack = {
    kit: await bundleKit(kit),
    entry,
    given,
    stubs,
    compiled: Object.fromEntries(trusted.map(([file, text]) => [file, compileOurs(file, text)])),
    media: indexMedia(assets),
    fingerprints: fingerprints ?? fingerprintsOf(assets),
    vocabulary,
  };
  writeFileSync(builtFile("packs", game.id, "pack.json"), JSON.stringify(pack));
  // Apart, so that a page which only plays the game does not download it.
  const layout = await buildLayout(game.id);
  writeFileSync(builtFile("packs", game.id, "layout.json"), JSON.stringify({ layout }));
}

async function buildLayout(id: string): Promise<Pack["layout"]> {
  const rules = readLayoutRules(id);
  if (!rules) return undefined;
  const kit = await bundleKit(rules.kit);
  const named = Object.values(rules.engine.modules).flatMap((names) => Object.values(names));
  const unknown = named.find((name) => !kit.exports.includes(name));
  if (unknown) throw new Error(`The layout of ${id} names ${unknown}, which its kit lacks.`);
  return { ...rules, kit, fingerprints: readLayoutFingerprints(id) };
}

/** A kit in a folder below another is imported under that one's name. */
async function bundleKit(name: string): Promise<Pack["kit"]> {
  const folder = path.join(PACKAGE_ROOT, "engine", "kits", name);
  const { output } = await build({
    input: path.join(folder, "bundle.ts"),
    write: false,
    // Names stay as written, since students see them in what they print.
    output: { format: "cjs", minify: { mangle: false, compress: false }, comments: false },
  });
  const index = readFileSync(path.join(folder, "index.ts"), "utf8");
  return {
    specifier: `arcade-workbench/${name.split("/")[0]}`,
    exports: compileOurs("index.ts", index).exports,
    code: `(function (exports) {"use strict";${output[0].code}\nreturn exports.boot;})({})`,
  };
}

function compileOurs(file: string, text: string): CompiledFile {
  const compilation = compile(file, text);
  if ("problem" in compilation) throw new Error(describeProblem(compilation.problem));
  return compilation;
}
