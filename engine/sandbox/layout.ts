import type { LinkedModule } from "./codebase";
import { isCode, RIG_FOLDER, type Files, type Pack } from "./pack";

/**
 * Another way in which an assignment is handed in: as a whole repository with its own copy of an
 * engine, which a kit stands in for. The assignment's `layout.yaml` explains each field.
 */
export interface Layout {
  title: string;
  kit: Pack["kit"];
  controls: string;
  entry: string;
  marker: { file: string; holds: string };
  codeFolder: string;
  assetFolder: string;
  paths: Record<string, string>;
  sheetNames: Record<string, string>;
  engine: {
    folder: string;
    /** For each module, the kit's name for each of its exports. */
    modules: Record<string, Record<string, string>>;
    settings: Record<string, number>;
    harmless: { file?: string; pattern: string; sets?: string[] }[];
    affects: { file: string; checks: string[] }[];
  };
  fingerprints: LayoutFingerprints;
}

/** Enough to know the starter's code without holding any of it. */
export interface LayoutFingerprints {
  /** A digest of each of the engine's files, by its path inside the engine's folder. */
  engine: Record<string, string>;
  /** A digest of each other source file, by its path inside the repository. */
  starter: Record<string, string>;
  /** The digests of those files' statements, with spaces between. */
  statements: string;
}

/** The pack that a repository runs with: the layout's kit and our rigs, and none of our game's code. */
export function packForRepository(pack: Pack, files: Files): Pack {
  const { kit, entry } = pack.layout as Layout;
  const rigs = Object.entries(pack.compiled).filter(([path]) => path.startsWith(RIG_FOLDER));
  return {
    ...pack,
    kit,
    entry,
    given: withAttributesAsUniforms(files),
    stubs: {},
    compiled: Object.fromEntries(rigs),
  };
}

/**
 * The vertex shaders that have attributes besides the position, rewritten to read each from a
 * uniform with four numbers, which is how a layout's kit passes them. Every line stays where it was.
 */
function withAttributesAsUniforms(files: Files): Files {
  const declaration = /\battribute\s+(?:\w+p\s+)?(float|vec[234])\s+(?!a_Position\b)(\w+)\s*;/g;
  const rewritten: Files = {};
  for (const [path, source] of Object.entries(files).filter(([file]) => !isCode(file))) {
    for (const [whole, type, name] of source.matchAll(declaration)) {
      const converted = (text: string): string =>
        text.replace(new RegExp(`\\b${name}\\b`, "g"), `${type}(${name})`);
      const pieces = (rewritten[path] ?? source).split(whole).map(converted);
      rewritten[path] = pieces.join(`uniform vec4 ${name};`);
    }
  }
  return rewritten;
}

/** Where a file of ours lies in a repository. The first prefix that fits decides. */
export function pathInLayout({ paths }: Layout, ours: string): string {
  const prefix = Object.keys(paths).find((one) => ours.startsWith(one));
  return prefix === undefined ? ours : paths[prefix] + ours.slice(prefix.length);
}

/**
 * What is linked in place of one of the engine's modules, or undefined if `stem` names none.
 * If the kit has nothing for it, each of `names` is the kit's `lacking`, which refuses any use.
 */
export function engineModule(
  { engine, fingerprints, kit }: Layout,
  stem: string,
  names: string[],
): LinkedModule | undefined {
  const wanted = `${stem}.ts`.toLowerCase();
  const module = Object.keys(fingerprints.engine)
    .find((file) => (engine.folder + file).toLowerCase() === wanted)
    ?.replace(/\.ts$/, "");
  if (module === undefined) return undefined;
  const known = Object.hasOwn(engine.modules, module) ? engine.modules[module] : undefined;
  const values = known
    ? Object.entries(known).map(([name, ours]) => [name, `kit.${ours}`])
    : names.map((name) => [name, `kit.lacking(${JSON.stringify(module)})`]);
  const lines = values.map(([name, value]) => `exports[${JSON.stringify(name)}] = ${value};`);
  return {
    path: `#engine/${module}${known ? "" : `?${names}`}`,
    code: `const kit = require("kit"); exports.__esModule = true; ${lines.join(" ")}`,
    links: { kit: kit.specifier },
  };
}
