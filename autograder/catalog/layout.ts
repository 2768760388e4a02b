import * as z from "zod";
import type { Layout, LayoutFingerprints } from "../../engine/sandbox/layout";
import { nameIn, versionsOf, type Layer, type LayerFile } from "./layer";
import { CourseMistake } from "./mistake";
import { YamlFile } from "./yaml-file";

export const LAYOUT_FILE = "layout.yaml";
export const FINGERPRINTS_FILE = "layout-fingerprints.json";

/** A layout as its file has it: the kit is the name of a folder in `engine/kits`. */
export type LayoutRules = Omit<Layout, "kit" | "fingerprints"> & { kit: string };

const folder = z.string().endsWith("/");
const pattern = z.string().refine(isPattern, "This is not a regular expression");
const strings = z.record(z.string(), z.string());

const RULES: z.ZodType<LayoutRules> = z.strictObject({
  title: z.string(),
  kit: z.string(),
  controls: z.string(),
  entry: z.string(),
  marker: z.strictObject({ file: z.string(), holds: z.string() }),
  codeFolder: folder,
  assetFolder: folder,
  paths: strings,
  sheetNames: strings,
  engine: z.strictObject({
    folder,
    modules: z.record(
      z.string(),
      z.union([z.string().transform((name) => ({ default: name })), strings]),
    ),
    settings: z.record(z.string(), z.number()),
    harmless: z.array(
      z.strictObject({ file: pattern.optional(), pattern, sets: z.array(z.string()).optional() }),
    ),
    affects: z.array(z.strictObject({ file: pattern, checks: z.array(z.string()) })),
  }),
});

const FINGERPRINTS: z.ZodType<LayoutFingerprints> = z.strictObject({
  engine: strings,
  starter: strings,
  statements: z.string(),
});

export function readLayoutRules(file: LayerFile): LayoutRules {
  return new YamlFile(file).read(RULES);
}

export function readLayoutFingerprints(layers: readonly Layer[]): LayoutFingerprints {
  const file = versionsOf(layers, "grading", FINGERPRINTS_FILE).at(-1);
  if (file) return new YamlFile(file).read(FINGERPRINTS);
  const name = nameIn(layers[0], "grading", FINGERPRINTS_FILE);
  throw new CourseMistake(
    name,
    undefined,
    `This file is missing. Add it, or remove ${LAYOUT_FILE}.`,
  );
}

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}
