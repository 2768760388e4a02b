import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { didYouMean } from "../../engine/core/suggest";
import { isStyleCheck } from "../style/checks";
import {
  CHECKS_FILE,
  HINTS_FILE,
  PACK_FILE,
  PACK_LAYOUT_FILE,
  PLAYING_FILE,
  type Manifest,
} from "./assignment";
import { ChecksBuilder } from "./build-checks";
import { buildHints } from "./build-hints";
import { buildPack, forPlaying, placesToLook } from "./build-pack";
import { CheckModules } from "./check-modules";
import { mistakeFrom } from "./define-checks";
import { nameIn, overlaid, type Contents, type Layer } from "./layer";
import { listChecks } from "./list-checks";
import { CONSTANTS_FILE, ManifestFiles } from "./manifest";
import { CourseMistake } from "./mistake";
import { isHandedOut } from "./read-layers";

const HANDOUT_FILE = "README.md";

export interface BuiltAssignment {
  manifest: Manifest;
  checkIds: string[];
  /** All of its built folder. */
  files: Record<string, Uint8Array | string>;
}

/** Builds one assignment from its layers, the lowest first. Throws the first `CourseMistake`. */
export async function buildAssignment(layers: readonly Layer[]): Promise<BuiltAssignment> {
  const manifests = new ManifestFiles(layers);
  const exercise = exerciseOf(layers);
  const pack = buildPack(layers, exercise, manifests);
  const checks = new ChecksBuilder(layers);
  const modules = await CheckModules.of(checks.built);
  const exportsOf = (name: string | undefined): Record<string, unknown> => {
    try {
      return name === undefined ? {} : modules.exportsOf(name);
    } catch (error) {
      throw mistakeFrom(error, name!);
    }
  };
  const manifest = manifests.manifest(() => exportsOf(checks.addGiven(CONSTANTS_FILE)));
  // Loading the demo finds its mistakes now, and not in the middle of a class run.
  exportsOf(checks.built.demo);
  const places = placesToLook(layers, pack);
  const checkIds = listChecks(modules, { ...manifest, skip: [] }, pack, ({ look }) => {
    if (look === undefined || places.includes(look)) return;
    const advice =
      didYouMean(String(look), places) || " Name a function, a Class.method or a file.";
    throw new Error(`Neither the stubs nor the solution has a "${look}" to look at.${advice}`);
  }).map(({ id }) => id);
  if (checkIds.every((id) => isStyleCheck({ id }))) {
    const cause = "It defines no check. Call it(...) in its default export.";
    throw new CourseMistake(checks.built.definers[0], 1, cause);
  }
  requireKnownInLetters(manifests, checkIds);
  const files = {
    ...Object.fromEntries(Object.entries(exercise).filter(([file]) => isHandedOut(file))),
    [PACK_FILE]: JSON.stringify({ ...pack, layout: undefined }),
    [PACK_LAYOUT_FILE]: JSON.stringify({ layout: pack.layout }),
    [PLAYING_FILE]: JSON.stringify(forPlaying(pack)),
    [CHECKS_FILE]: JSON.stringify(checks.built),
    [HINTS_FILE]: JSON.stringify(buildHints(layers, checkIds)),
  };
  return { manifest, checkIds, files };
}

/** The exports of the layers' `given/constants.ts`, if they have one. */
export async function constantsOf(layers: readonly Layer[]): Promise<Record<string, unknown>> {
  const checks = new ChecksBuilder(layers);
  const name = checks.addGiven(CONSTANTS_FILE);
  return name === undefined ? {} : (await CheckModules.of(checks.built)).exportsOf(name);
}

export function writeFiles(folder: string, files: BuiltAssignment["files"]): void {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
}

/** A picture's tiny versions go with it, or a terminal would go on showing the old one. */
function exerciseOf(layers: readonly Layer[]): Contents {
  const topWith = (file: string): number =>
    layers.findLastIndex(({ exercise }) => Object.hasOwn(exercise, file));
  if (topWith(HANDOUT_FILE) < 0) {
    const name = nameIn(layers[0], "exercise", HANDOUT_FILE);
    throw new CourseMistake(name, undefined, "This file is missing. Write the handout there.");
  }
  const isStale = (file: string): boolean => {
    const [, picture] = /^assets\/tiny\/(.+?)(?:@\d+)?\.\w+$/.exec(file) ?? [];
    return picture !== undefined && topWith(`assets/${picture}.png`) > topWith(file);
  };
  const files = Object.entries(overlaid(layers, "exercise"));
  return Object.fromEntries(files.filter(([file]) => !isStale(file)));
}

function requireKnownInLetters(manifests: ManifestFiles, checkIds: string[]): void {
  const { core, aPlus = [] } = manifests.fields.letters ?? {};
  const named = [aPlus, core?.mustNotFail ?? [], ...Object.values(core?.features ?? {})].flat();
  const unknown = named.find((id) => !checkIds.includes(id));
  if (unknown === undefined) return;
  const advice = didYouMean(unknown, checkIds) || " Take it out, or write that check.";
  const key = unknown === aPlus ? "aPlus" : "core";
  throw manifests.mistake(["letters", key], `There is no check "${unknown}".${advice}`);
}
