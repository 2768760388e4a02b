import { existsSync, readdirSync, readFileSync } from "node:fs";
import { StudentFault } from "../../engine/core/fault";
import { fingerprintsOf, indexMedia } from "../../engine/core/media-index";
import { didYouMean } from "../../engine/core/suggest";
import { decodeText } from "../../engine/core/text";
import { Codebase } from "../../engine/sandbox/codebase";
import { compile, type CompiledFile } from "../../engine/sandbox/compile";
import { isCode, isSource, RIG_FOLDER, type Files, type Pack } from "../../engine/sandbox/pack";
import { builtFile } from "../system/installation";
import { below, nameIn, overlaid, versionsOf } from "./layer";
import type { Contents, Layer, LayerFile } from "./layer";
import { LAYOUT_FILE, readLayoutFingerprints, readLayoutRules } from "./layout";
import type { ManifestFiles } from "./manifest";
import { CourseMistake } from "./mistake";

/** `exercise` is the layers' exercise as it is handed out. */
export function buildPack(layers: readonly Layer[], exercise: Contents, of: ManifestFiles): Pack {
  const { kit, entry, vocabulary = [] } = of.fields;
  const kits = readdirSync(builtFile("kits"));
  if (!kits.includes(kit)) {
    const advice = didYouMean(kit, kits) || ` Choose from: ${kits.join(", ")}.`;
    throw of.mistake(["kit"], `There is no kit "${kit}".${advice}`);
  }
  const sources = sourcesIn(exercise);
  if (!isCode(entry) || !Object.hasOwn(sources, entry)) {
    const advice = didYouMean(entry, Object.keys(sources)) || " Add it, or name the right file.";
    throw of.mistake(
      ["entry"],
      `There is no exercises/${layers[0].id}/${entry} to start the game.${advice}`,
    );
  }
  const [given, stubs] = [true, false].map((isGiven) =>
    Object.fromEntries(
      Object.entries(sources).filter(([it]) => it.startsWith("given/") === isGiven),
    ),
  );
  if (Object.keys(stubs).length === 0) {
    const cause = "There is no file for the student to finish. Add one, outside given/.";
    throw new CourseMistake(nameIn(layers[0], "exercise", ""), undefined, cause);
  }
  const rigs = Object.keys(below(overlaid(layers, "grading"), "rigs/"));
  const trusted = new Map([
    ...Object.keys(given).map((it) => [it, versionsOf(layers, "exercise", it)] as const),
    ...rigs.map((it) => [RIG_FOLDER + it, versionsOf(layers, "grading", `rigs/${it}`)] as const),
  ]);
  const pack: Pack = {
    kit: loadKit(kit),
    entry,
    given,
    stubs,
    compiled: Object.fromEntries(
      [...trusted].filter(([path]) => isCode(path)).map(([path, all]) => [path, compileTop(all)]),
    ),
    ...mediaOf(layers, below(exercise, "assets/")),
    vocabulary,
    layout: buildLayout(layers),
  };
  requireLinked(pack, sourcesIn(overlaid(layers, "solution")), trusted);
  return pack;
}

/** Without what only grading, editing and messages about the student's code need. */
export function forPlaying(pack: Pack): Pack {
  const given = Object.entries(pack.given).filter(([path]) => !isCode(path));
  const compiled = Object.entries(pack.compiled).filter(([path]) => !path.startsWith(RIG_FOLDER));
  return {
    ...pack,
    given: Object.fromEntries(given),
    stubs: {},
    compiled: Object.fromEntries(compiled),
    media: { ...pack.media, swatches: {} },
    fingerprints: {},
    layout: undefined,
  };
}

/** What a check's `look` may name: the student's files and what they declare, begun or finished. */
export function placesToLook(layers: readonly Layer[], { stubs }: Pack): string[] {
  const files = [stubs, sourcesIn(overlaid(layers, "solution"))].flatMap(Object.entries<string>);
  return files.flatMap(([path, text]) => {
    const compiled = isCode(path) ? compile(path, text) : {};
    return [path, ...("declared" in compiled ? Object.keys(compiled.declared as object) : [])];
  });
}

function sourcesIn(contents: Contents): Files {
  const sources = Object.entries(contents).filter(([path]) => isSource(path));
  return Object.fromEntries(sources.map(([path, bytes]) => [path, decodeText(bytes)]));
}

function loadKit(name: string): Pack["kit"] {
  return JSON.parse(readFileSync(builtFile("kits", name, "kit.json"), "utf8")) as Pack["kit"];
}

/** A file that takes another's place must export all that it did, since students import that. */
function compileTop(versions: LayerFile[]): CompiledFile {
  const [top, ...covered] = versions.toReversed().map(({ name, text }) => {
    const compilation = compile(name, text);
    if (!("problem" in compilation)) return compilation;
    const { message, location } = compilation.problem;
    throw new CourseMistake(name, location?.line, message);
  });
  const lost = covered.flatMap(({ exports }) => exports).find((it) => !top.exports.includes(it));
  if (lost === undefined) return top;
  const cause = `It does not export ${lost}, as the file that it replaces does. Copy that from ${versions[0].name}.`;
  throw new CourseMistake(versions.at(-1)!.name, 1, cause);
}

function mediaOf(layers: readonly Layer[], assets: Contents): Pick<Pack, "media" | "fingerprints"> {
  const media = indexMedia(assets);
  for (const layer of layers.filter(({ isBuiltIn }) => !isBuiltIn)) {
    for (const file of Object.keys(below(layer.exercise, "assets/"))) {
      const flaw = Object.values(media.unusable).find((reason) => reason.startsWith(`${file} `));
      if (flaw)
        throw new CourseMistake(nameIn(layer, "exercise", `assets/${file}`), undefined, flaw);
    }
  }
  const prints = layers.map(
    (it) => it.fingerprints ?? fingerprintsOf(below(it.exercise, "assets/")),
  );
  return { media, fingerprints: Object.assign({}, ...prints) as Pack["fingerprints"] };
}

function buildLayout(layers: readonly Layer[]): Pack["layout"] {
  const file = versionsOf(layers, "grading", LAYOUT_FILE).at(-1);
  if (!file) return undefined;
  const rules = readLayoutRules(file);
  const kit = existsSync(builtFile("kits", rules.kit, "kit.json")) ? loadKit(rules.kit) : undefined;
  const named = Object.values(rules.engine.modules).flatMap((names) => Object.values(names));
  const unknown = named.find((name) => !kit?.exports.includes(name));
  if (kit && !unknown) return { ...rules, kit, fingerprints: readLayoutFingerprints(layers) };
  const cause = kit ? `Its kit has no ${unknown}.` : `There is no kit "${rules.kit}".`;
  throw new CourseMistake(file.name, undefined, `${cause} Mend that name.`);
}

/** A wrong import in a given file or a rig would otherwise be put down to each student. */
function requireLinked(pack: Pack, solution: Files, trusted: Map<string, LayerFile[]>): void {
  const codebase = new Codebase({ pack, files: { ...pack.stubs, ...solution }, media: pack.media });
  for (const path of Object.keys(pack.compiled)) {
    try {
      codebase.link(path);
    } catch (error) {
      if (!(error instanceof StudentFault)) throw error;
      const file = trusted.get(error.location?.file ?? "")?.at(-1);
      if (file) throw new CourseMistake(file.name, error.location?.line, error.message);
    }
  }
}
