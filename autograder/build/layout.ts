import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import type { Layout, LayoutFingerprints } from "../../engine/sandbox/layout";
import { PACKAGE_ROOT } from "../workspace/installation";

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

/** Undefined for an assignment that has no other layout. */
export function readLayoutRules(id: string): LayoutRules | undefined {
  const file = path.join(PACKAGE_ROOT, "autograder", "assignments", id, "layout.yaml");
  return existsSync(file) ? readChecked(file, RULES) : undefined;
}

export function fingerprintsPath(id: string): string {
  return path.join(PACKAGE_ROOT, "autograder", "assignments", id, "layout-fingerprints.json");
}

export function readLayoutFingerprints(id: string): LayoutFingerprints {
  return readChecked(fingerprintsPath(id), FINGERPRINTS);
}

function readChecked<T>(file: string, schema: z.ZodType<T>): T {
  const { data, error } = schema.safeParse(parse(readFileSync(file, "utf8")));
  if (error) throw new Error(`${file} is not valid:\n${z.prettifyError(error)}`);
  return data;
}

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text));
  } catch {
    return false;
  }
}
