// Looks over PNG and WAV files without decoding them, so that both views and the grader agree.
import { crc32 } from "@exodus/bytes/crc.js";
import { CUT_SHORT, DAMAGED, impostor, tagAt, viewOf, type Flaw } from "./file-flaws";
import type { Size } from "./frame";
import { readWav } from "./wav";

const MAX_PICTURE_SIDE = 4096;

/** The size that a PNG file's header states. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  if (bytes.length < 24 || tagAt(bytes, 0) !== "\x89PNG") return undefined;
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

export function inspectPng(bytes: Uint8Array): Size | Flaw {
  const size = pngSize(bytes);
  if (!size)
    return bytes.length === 0 || tagAt(bytes, 0) === "\x89PNG" ? CUT_SHORT : impostor("PNG");
  const { width, height } = size;
  if (tagAt(bytes, 12) !== "IHDR" || width * height === 0) return DAMAGED;
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    return {
      flaw: `is ${width} by ${height} pixels, and the limit is ${MAX_PICTURE_SIDE} a side. Scale it down.`,
    };
  }
  const view = viewOf(bytes);
  let hasPixels = false;
  for (let at = 8; at + 12 <= bytes.length;) {
    const [tag, end] = [tagAt(bytes, at + 4), at + 8 + view.getUint32(at)];
    if (end + 4 > bytes.length) break;
    // Viewers overlook a fault in a chunk that they can do without.
    const isVital = /^[A-Z]/.test(tag);
    if (isVital && crc32(bytes.subarray(at + 4, end)) !== view.getUint32(end)) return DAMAGED;
    if (tag === "IEND") return hasPixels ? size : DAMAGED;
    hasPixels ||= tag === "IDAT";
    at = end + 4;
  }
  return CUT_SHORT;
}

export function inspectWav(bytes: Uint8Array): { seconds: number } | Flaw {
  const wav = readWav(bytes);
  if ("flaw" in wav) return wav;
  return { seconds: wav.body.length / (wav.channels * wav.rate * wav.bytesPerSample) };
}
