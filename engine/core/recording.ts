import * as z from "zod";
import { TICKS_PER_SECOND } from "./clock";
import type { TimedInput } from "./input";
import { MAX_SEED } from "./random";
import { parseStored } from "./stored";

/** A seed and the inputs of one game. Replaying it runs the code again. */
export interface Recording {
  kind: "recording";
  format: 1;
  assignment: string;
  seed: number;
  ticks: number;
  inputs: TimedInput[];
}

export const MAX_RECORDING_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND;

const tick = z.int().min(1);

export const timedInputSchema: z.ZodType<TimedInput> = z.discriminatedUnion("type", [
  z.object({ tick, type: z.enum(["keydown", "keyup"]), key: z.string().min(1).max(20) }),
  z.object({
    tick,
    type: z.enum(["pointerdown", "pointerup", "pointermove"]),
    x: z.number(),
    y: z.number(),
  }),
]);

const recordingSchema: z.ZodType<Recording> = z.object({
  kind: z.literal("recording"),
  format: z.literal(1),
  assignment: z.string(),
  seed: z.int().min(0).max(MAX_SEED),
  ticks: z.int().min(0).max(MAX_RECORDING_TICKS),
  inputs: z.array(timedInputSchema),
});

export function parseRecording(
  text: string,
  fileName: string,
  remedy = "Make one with: arcade play <id> --record FILE",
): Recording {
  return parseStored(text, fileName, {
    kind: "recording",
    newestFormat: 1,
    schema: recordingSchema,
    remedy,
  });
}

export function stringifyRecording(recording: Recording): string {
  return `${JSON.stringify(recording)}\n`;
}
