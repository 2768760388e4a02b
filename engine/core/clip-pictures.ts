import { encode } from "fast-png";
import { CLIP_LIMITS, type Clip } from "./clip";
import { spritesIn } from "./frame";
import { changedAssets, type Assets } from "./media";
import { decodePng, emptyBitmap, type Bitmap } from "./png";

/** A photograph used as a backdrop goes in as a small copy. */
const LARGEST_OWN = { bytes: 64 * 1024, side: 160 };

export function encodePng({ width, height, data }: Bitmap): Uint8Array {
  // The colour of what cannot be seen would only take room.
  const clean = Uint8Array.from(data, (value, at) => (data[at | 3] === 0 ? 0 : value));
  return encode({ width, height, data: clean, channels: 4, depth: 8 });
}

export function ownPictures(given: Assets, handedIn: Assets): Assets {
  const changed = Object.entries(changedAssets(given, handedIn));
  return Object.fromEntries(changed.filter(([file]) => /^[^/]+\.png$/.test(file)));
}

/** The clip with those of a student's own pictures that it shows, so that it plays anywhere. */
export function withOwnPictures(clip: Clip, own: Assets): Clip {
  const shown = clip.frames.flatMap((frame) => spritesIn(frame).map(({ image }) => `${image}.png`));
  const wanted = [...new Set(shown)].filter((path) => Object.hasOwn(own, path));
  const taken = Object.values(clip.pictures).reduce((sum, { length }) => sum + length, 0);
  const copies = smallCopies(Object.fromEntries(wanted.map((path) => [path, own[path]])), taken);
  return { ...clip, pictures: { ...clip.pictures, ...copies } };
}

/** As many as a clip has room for, beside the bytes that are `taken`. */
export function smallCopies(pictures: Assets, taken = 0): Assets {
  const copies: Assets = {};
  for (const [path, whole] of Object.entries(pictures)) {
    const png = smallCopy(whole);
    if (png && (taken += png.length) <= CLIP_LIMITS.pictureBytes) copies[path] = png;
  }
  return copies;
}

function smallCopy(png: Uint8Array): Uint8Array | undefined {
  if (png.length <= LARGEST_OWN.bytes) return png;
  const bitmap = decodePng(png);
  if (!bitmap) return undefined;
  const scale = Math.min(1, LARGEST_OWN.side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  return encodePng(resampled(bitmap, width, height));
}

/** The bitmap at another size, each pixel taken from the one under its centre. */
export function resampled(bitmap: Bitmap, width: number, height: number): Bitmap {
  const copy = emptyBitmap({ width, height });
  for (let at = 0; at < width * height; at++) {
    const x = Math.floor((((at % width) + 0.5) * bitmap.width) / width);
    const y = Math.floor(((Math.floor(at / width) + 0.5) * bitmap.height) / height);
    const from = (y * bitmap.width + x) * 4;
    copy.data.set(bitmap.data.subarray(from, from + 4), at * 4);
  }
  return copy;
}
