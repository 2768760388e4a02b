import * as z from "zod";
import type { Clip } from "../../../engine/core/clip";
import { stringifyClip } from "../../../engine/core/clip-file";
import { withOwnPictures } from "../../../engine/core/clip-pictures";
import { changedAssets, type Assets } from "../../../engine/core/media";

/** A clip with its pictures apart, in base 64, so that the report can hold each of them once. */
export const reportClipSchema = z.union([
  z.object({ file: z.string(), pictures: z.record(z.string(), z.string()) }),
  z.object({ missing: z.string() }),
]);
export type ReportClip = z.infer<typeof reportClipSchema>;

export function ownPictures(given: Assets, handedIn: Assets): Assets {
  const changed = Object.entries(changedAssets(given, handedIn));
  return Object.fromEntries(changed.filter(([file]) => /^[^/]+\.png$/.test(file)));
}

/** `own` is the student's own pictures. */
export function reportClipOf(clip: Clip, own: Assets): ReportClip {
  const pictures = Object.entries(withOwnPictures(clip, own).pictures).map(
    ([file, png]) => [file.replace(/\.png$/, ""), Buffer.from(png).toString("base64")] as const,
  );
  // The report is silent, so sounds would only take room.
  const frames = clip.frames.map((frame) => ({ ...frame, cues: [] }));
  const file = stringifyClip({ ...clip, frames, pictures: {} });
  return { file, pictures: Object.fromEntries(pictures) };
}
