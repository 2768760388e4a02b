import { crc32 } from "@exodus/bytes/crc.js";
import type { Assets, MediaIndex } from "./media";
import { inspectPng, inspectWav } from "./media-files";
import { decodePng } from "./png";
import { swatchOf, type Swatch } from "./swatch";

const NO_MEDIA: MediaIndex = { images: {}, swatches: {}, sounds: {}, unusable: {} };
/** A browser decodes every picture before a game starts, at four bytes a pixel. */
const MAX_MEGAPIXELS = 64;
const MAX_KEPT_SWATCHES = 10_000;

const swatches = new Map<string, Swatch | undefined>();

/**
 * Reads the size and look of each picture and the length of each sound, over those of `base`.
 * @param refused why each file that was not even read cannot be used, by its name with its ending
 */
export function indexMedia(
  assets: Assets,
  base: MediaIndex = NO_MEDIA,
  refused: Record<string, string> = {},
): MediaIndex {
  const index = structuredClone(base);
  const refuse = (file: string, reason: string): void => {
    const name = file.replace(/\.\w+$/, "");
    if (file.endsWith(".png")) delete index.images[name];
    else if (file.endsWith(".wav")) delete index.sounds[name];
    else index.unusable[file] = reason;
    index.unusable[name] = reason;
  };
  for (const [file, reason] of Object.entries(refused)) refuse(file, reason);

  let pixels = 0;
  for (const [file, bytes] of Object.entries(assets)) {
    const [, name, ending] = /^([^/]+)\.(png|wav)$/.exec(file) ?? [];
    if (!name) continue;
    const facts = ending === "png" ? inspectPng(bytes) : inspectWav(bytes);
    if ("flaw" in facts) refuse(file, `${file} ${facts.flaw}`);
    else if ("seconds" in facts) index.sounds[name] = facts;
    else if (pixels + facts.width * facts.height <= MAX_MEGAPIXELS * 1e6) {
      pixels += facts.width * facts.height;
      index.images[name] = facts;
      const swatch = swatchOfFile(bytes);
      if (swatch) index.swatches[name] = swatch;
      else refuse(file, `${file} is damaged. Copy or export it again.`);
    } else {
      const limit = `the limit of ${MAX_MEGAPIXELS} million pixels`;
      refuse(file, `${file} takes your pictures past ${limit} in all. Scale some down.`);
    }
  }
  return index;
}

/** A class run reads each submission several times, and a large picture takes seconds to decode. */
function swatchOfFile(png: Uint8Array): Swatch | undefined {
  // Backwards, since the checksums inside a PNG cancel half the bits of one taken forwards.
  const key = `${png.length} ${crc32(png.toReversed())}`;
  if (!swatches.has(key)) {
    if (swatches.size >= MAX_KEPT_SWATCHES) swatches.clear();
    const bitmap = decodePng(png);
    swatches.set(key, bitmap && swatchOf(bitmap));
  }
  return swatches.get(key);
}

/** Enough to know a copy of a file without having the file at hand. */
export type Fingerprint = [bytes: number, checksum: number];

export function fingerprintsOf(assets: Assets): Record<string, Fingerprint> {
  return Object.fromEntries(
    Object.entries(assets).map(([path, bytes]) => [path, [bytes.length, crc32(bytes)]]),
  );
}
