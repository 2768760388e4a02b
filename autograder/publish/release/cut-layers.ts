import path from "node:path";
import { parse, stringify } from "yaml";
import { isCode, type Files } from "../../../engine/sandbox/pack";
import { fileIn, nameIn, type Layer } from "../../catalog/layer";
import { LAYOUT_FILE, type LayoutRules } from "../../catalog/layout";
import { MANIFEST_FILE } from "../../catalog/manifest";
import type { Task } from "../../catalog/tasks";
import { isStyleCheck } from "../../style/checks";
import { cutChecks } from "./cut-checks";
import type { Split } from "./split";

const RIGS = "rigs/";

/** An assignment's sources as students may have them: with no trace of its hidden checks. */
export function cutLayers(layers: Layer[], { cut, kept }: Split): Layer[] {
  const codeIn = (isWanted: (file: string) => boolean): Files =>
    Object.fromEntries(
      layers.flatMap((layer) =>
        Object.keys(layer.grading)
          .filter((file) => isCode(file) && isWanted(file))
          .map((file) => fileIn(layer, "grading", file)!)
          .map(({ name, text }) => [name, text]),
      ),
    );
  // The Style part is the tool's own, so it is skipped and not cut.
  const hidden = cut.filter((check) => !isStyleCheck(check));
  const checks = cutChecks(
    codeIn((file) => !file.startsWith(RIGS)),
    hidden,
    kept,
  );
  const code = {
    ...checks,
    ...rigsNamedIn(
      checks,
      codeIn((file) => file.startsWith(RIGS)),
    ),
  };
  const isKept = (id: string): boolean => !cut.some((check) => check.id === id);

  return layers.map((layer) => {
    const files = Object.entries(layer.grading).flatMap(([file, bytes]): [string, Uint8Array][] => {
      if (isCode(file) && !Object.hasOwn(code, nameIn(layer, "grading", file))) return [];
      const text = code[nameIn(layer, "grading", file)] ?? cutData(layer, file, isKept);
      return [[file, text === undefined ? bytes : Buffer.from(text)]];
    });
    return { ...layer, grading: Object.fromEntries(files) };
  });
}

function rigsNamedIn(checks: Files, rigs: Files): Files {
  const texts = new Set(Object.values(checks));
  const used: Files = {};
  for (const text of texts) {
    for (const [name, rig] of Object.entries(rigs)) {
      const quoted = new RegExp(`["'\`/]${path.posix.parse(name).name}(\\.[jt]s)?["'\`]`);
      if (quoted.test(text)) texts.add((used[name] = rig));
    }
  }
  return used;
}

/** The new text of a YAML file that names checks. These have been built once, so they are sound. */
function cutData(layer: Layer, file: string, isKept: (id: string) => boolean): string | undefined {
  const read = <T>(): T => parse(fileIn(layer, "grading", file)!.text) as T;
  const trimmed = <T extends { checks: string[] }>(owners: T[]): T[] =>
    owners.map((owner) => ({ ...owner, checks: owner.checks.filter(isKept) }));
  // A letter would count only the checks that are left.
  if (file === MANIFEST_FILE) return stringify({ ...read<object>(), letters: undefined });
  if (file === "hints.yaml") return stringify(trimmed(read<Task[] | null>() ?? []));
  if (file !== LAYOUT_FILE) return undefined;
  const { engine, ...rest } = read<LayoutRules>();
  return stringify({ ...rest, engine: { ...engine, affects: trimmed(engine.affects) } });
}
