import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { deflateSync, Inflate, strToU8 } from "fflate";
import * as z from "zod";
import { CLIP_LIMITS, rounded, type Clip, type ClipCommand, type ClipFrame } from "./clip";
import { UserError } from "./fault";
import { CUE_ACTIONS, HIT_SHAPES, TEXT_ALIGNS } from "./frame";
import type { Mark } from "./marks";
import { timedInputSchema } from "./recording";
import { parseStored } from "./stored";

/**
 * A clip file is JSON. Its `frames` are deflated JSON in base 64: for each frame, its commands and
 * its cues. A command that follows one of the same kind, at the same place in the frame before,
 * has no `kind` and holds only what has changed, with `x` and `y` as distances moved.
 */
type Change = Record<string, unknown>;

const REMEDY = "Make one with: arcade replay <id> <check-id> --save FILE";
const MAX_FRAME_BYTES = 48 * 2 ** 20;
const INFLATE_STEP = 4096;

const measure = z.number().min(-CLIP_LIMITS.distance).max(CLIP_LIMITS.distance);
const color = z.int().min(0).max(0xffffff);
const point = { x: measure, y: measure };
const box = { ...point, width: measure, height: measure };
const drawn = {
  id: z.int().min(0),
  alpha: z.number().min(0).max(1),
  hitShape: z.enum(HIT_SHAPES).optional(),
};

const commandSchema: z.ZodType<ClipCommand> = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("rect"), ...drawn, ...box, color }),
  z.object({
    kind: z.literal("sprite"),
    ...drawn,
    ...box,
    image: z.string(),
    animation: z.string(),
    rotation: measure,
  }),
  z.object({
    kind: z.literal("text"),
    ...drawn,
    ...point,
    text: z.string(),
    size: measure,
    color,
    align: z.enum(TEXT_ALIGNS),
    bold: z.boolean(),
    outlineColor: color.nullable(),
  }),
]);

const marked = {
  role: z.enum(["culprit", "expected"]),
  label: z.string().optional(),
  id: z.int().optional(),
};
const markSchema: z.ZodType<Mark> = z.discriminatedUnion("shape", [
  z.object({ shape: z.literal("box"), ...marked, ...box }),
  z.object({ shape: z.literal("circle"), ...marked, ...point, radius: measure }),
]);

const cueSchema = z.object({ action: z.enum(CUE_ACTIONS), name: z.string(), value: z.number() });
const changesSchema = z
  .array(z.tuple([z.array(z.record(z.string(), z.unknown())), z.array(cueSchema)]))
  .min(1)
  .max(CLIP_LIMITS.frames);

const fileSchema = z.object({
  assignment: z.string(),
  checkId: z.string().optional(),
  title: z.string(),
  caption: z.string(),
  marks: z.array(markSchema).max(1000),
  inputs: z.array(timedInputSchema).max(CLIP_LIMITS.commands),
  firstTick: z.int().min(1),
  frames: z.base64(),
  pictures: z.record(z.string().regex(/^[^/]+\.png$/), z.base64()),
});

export function stringifyClip({ frames, pictures, ...rest }: Clip): string {
  const changes = frames.map(({ commands, cues }, at) => [
    commands.map((command, index) => changeOf(command, frames[at - 1]?.commands[index])),
    cues,
  ]);
  const file = {
    kind: "clip",
    format: 1,
    ...rest,
    firstTick: frames[0].tick,
    frames: toBase64(deflateSync(strToU8(JSON.stringify(changes)), { level: 9 })),
    pictures: mapValues(pictures, toBase64),
  };
  return `${JSON.stringify(file)}\n`;
}

export function parseClip(text: string, fileName: string): Clip {
  const stored = { kind: "clip", newestFormat: 1, remedy: REMEDY };
  const schema = fileSchema.extend({ format: z.literal(1) });
  const file = fileSchema.parse(parseStored(text, fileName, { ...stored, schema }));
  const { firstTick, frames, pictures, ...rest } = file;
  try {
    const changes = changesSchema.parse(JSON.parse(inflate(fromBase64(frames))));
    return {
      ...rest,
      frames: framesOf(changes, firstTick),
      pictures: mapValues(pictures, (png) => fromBase64(png)),
    };
  } catch {
    throw new UserError(`${fileName} is damaged: its frames are wrong or too many. ${REMEDY}`);
  }
}

function changeOf(command: ClipCommand, before: ClipCommand | undefined): Change {
  if (before?.kind !== command.kind || before.hitShape !== command.hitShape) return { ...command };
  const change: Change = {};
  for (const key in command) {
    const name = key as keyof ClipCommand;
    if (command[name] === before[name]) continue;
    const isPlace = name === "x" || name === "y";
    change[name] = isPlace ? Math.round((command[name] - before[name]) * 100) / 100 : command[name];
  }
  return change;
}

function framesOf(changes: z.infer<typeof changesSchema>, firstTick: number): ClipFrame[] {
  const total = changes.reduce((sum, [commands]) => sum + commands.length, 0);
  if (total > CLIP_LIMITS.commands) throw new RangeError();
  let previous: ClipCommand[] = [];
  return changes.map(([changed, cues], at) => {
    previous = changed.map((change, index) => {
      if ("kind" in change) return commandSchema.parse(change);
      const before = previous[index];
      const moved = (axis: "x" | "y"): number => rounded(before[axis] + Number(change[axis] ?? 0));
      return commandSchema.parse({ ...before, ...change, x: moved("x"), y: moved("y") });
    });
    return { tick: firstTick + at, commands: previous, cues };
  });
}

/** In small steps, so that a file that swells without end is refused before it has. */
function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((part, isLast) => {
    text += decoder.decode(part, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    inflater.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
    if (text.length > MAX_FRAME_BYTES) throw new RangeError();
  }
  return text;
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
