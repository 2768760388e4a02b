import * as z from "zod";
import { didYouMean } from "../../engine/core/suggest";
import { API_VERSION } from "../checks/version";
import type { Manifest } from "./assignment";
import { nameIn, versionsOf, type Layer } from "./layer";
import { CourseMistake } from "./mistake";
import { YamlFile } from "./yaml-file";

export const MANIFEST_FILE = "assignment.yaml";
export const CONSTANTS_FILE = "given/constants.ts";

/** After ours. */
const DEFAULT_ORDER = 100;
const MAX_SCREEN_SIDE = 4096;

const text = z.string().trim().min(1, "It is empty. Write something there.");
const texts = z.array(text);
const api = z.int().min(1, "It must be 1 or more.");
const side = z.union(
  [z.number(), z.string()],
  `It must be a number of pixels, or the name of a constant in ${CONSTANTS_FILE}.`,
);

const letters = z
  .strictObject({
    cutOffs: z
      .record(z.string(), z.number())
      .refine((it) => Object.values(it).includes(0), "One letter must start at 0, such as F: 0."),
    core: z
      .strictObject({
        features: z.record(z.string(), texts),
        mustNotFail: texts.optional(),
        bestWithout: text,
      })
      .optional(),
    aPlus: text.optional(),
  })
  .refine(({ cutOffs, core }) => !core || Object.hasOwn(cutOffs, core.bestWithout), {
    path: ["core", "bestWithout"],
    error: "It must be one of the letters in cutOffs.",
  });

/** `assignment.yaml`. */
const schema = z.strictObject({
  api,
  title: text,
  summary: text,
  order: z.number().optional(),
  kit: text,
  entry: text,
  screen: z.strictObject({ width: side, height: side }),
  controls: text,
  heldKeys: texts.optional(),
  usesPointer: z.boolean().optional(),
  vocabulary: texts.optional(),
  ownMedia: z.boolean().optional(),
  style: z.boolean().optional(),
  letters: letters.optional(),
});

type Fields = z.infer<typeof schema>;

/** An assignment's manifests. One that lies over another gives only the keys that differ. */
export class ManifestFiles {
  readonly fields: Fields;
  private readonly id: string;
  private readonly filesByKey = new Map<string, YamlFile>();

  constructor(layers: readonly Layer[]) {
    this.id = layers[0].id;
    const parts = versionsOf(layers, "grading", MANIFEST_FILE).map((version, at) => {
      const file = new YamlFile(version);
      requireKnownApi(file);
      const part = at === 0 ? file.read(schema) : file.read(schema.partial());
      for (const key of Object.keys(part)) this.filesByKey.set(key, file);
      return part;
    });
    if (parts.length === 0) {
      throw new CourseMistake(
        nameIn(layers[0], "grading", MANIFEST_FILE),
        undefined,
        `This file is missing, and a new assignment needs it. Write it, or if "${this.id}" is misspelt, rename its folders.`,
      );
    }
    this.fields = Object.assign({}, ...parts) as Fields;
  }

  mistake(path: [key: keyof Fields, ...rest: string[]], cause: string): CourseMistake {
    return this.filesByKey.get(path[0])!.mistake(path, cause);
  }

  /** `constants` gives the exports of the constants' file. */
  manifest(constants: () => Record<string, unknown>): Manifest {
    const { title, controls, summary, kit, entry, letters, ...rest } = this.fields;
    const { heldKeys = [], usesPointer = false, vocabulary = [], ownMedia = false } = rest;
    const { order = DEFAULT_ORDER, style = true } = rest;
    const screen = { width: this.side("width", constants), height: this.side("height", constants) };
    const game = { id: this.id, title, screen, controls, heldKeys, usesPointer };
    return { game, summary, order, kit, entry, vocabulary, ownMedia, style, letters };
  }

  private side(name: "width" | "height", constants: () => Record<string, unknown>): number {
    const written = this.fields.screen[name];
    const value = typeof written === "number" ? written : constants()[written];
    if (value === undefined) {
      const advice = didYouMean(String(written), Object.keys(constants())) || " Add it there.";
      throw this.mistake(
        ["screen", name],
        `${CONSTANTS_FILE} does not export ${written}.${advice}`,
      );
    }
    if (typeof value === "number" && value >= 1 && value <= MAX_SCREEN_SIDE) return value;
    const cause = `The screen's ${name} is ${JSON.stringify(value)}. Make it a number from 1 to ${MAX_SCREEN_SIDE}.`;
    throw this.mistake(["screen", name], cause);
  }
}

/** This comes first, since a newer manifest may well have keys that are unknown here. */
function requireKnownApi(file: YamlFile): void {
  const { api: version } = file.read(z.object({ api: api.optional() }));
  if (version === undefined) {
    throw file.mistake([], `It does not say which API it is written for. Add: api: ${API_VERSION}`);
  }
  if (version <= API_VERSION) return;
  throw file.mistake(
    ["api"],
    `This is written for API ${version}, and this Arcade Workbench has API ${API_VERSION}. Update Arcade Workbench.`,
  );
}
