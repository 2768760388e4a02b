// Looks over PNG and WAV files without decoding them, so that both views and the grader agree.
import { crc32 } from "@exodus/bytes/crc.js";
import type { Size } from "./frame";

/** What is wrong with a file, as the rest of a sentence that starts with its name. */
interface Flaw {
  flaw: string;
}

const MAX_PICTURE_SIDE = 4096;

const CUT_SHORT: Flaw = { flaw: "is cut short. Copy or export it again." };
const DAMAGED: Flaw = { flaw: "is damaged. Copy or export it again." };
const [INTEGERS, FLOATS, EXTENSIBLE] = [1, 3, 0xfffe];
/** A recorder that cannot go back to fill in a length leaves a huge one. */
const UNKNOWN_LENGTH = 0x7fff0000;

function tagAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function impostor(kind: string): Flaw {
  return { flaw: `is not really a ${kind} file. Renaming is not enough: export it as ${kind}.` };
}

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
  if (bytes.length < 12) return CUT_SHORT;
  if (tagAt(bytes, 0) !== "RIFF" || tagAt(bytes, 8) !== "WAVE") return impostor("WAV");
  const view = viewOf(bytes);
  let format: number | Flaw = DAMAGED;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [tag, stated] = [tagAt(bytes, at), view.getUint32(at + 4, true)];
    const body = bytes.subarray(at + 8, at + 8 + stated);
    if (body.length < stated && (tag !== "data" || stated < UNKNOWN_LENGTH)) break;
    if (tag === "fmt ") format = bytesPerSecond(body);
    if (tag === "data") {
      if (typeof format !== "number") return format;
      return body.length > 0 ? { seconds: body.length / format } : { flaw: "holds no sound." };
    }
    at += 8 + stated + (stated % 2);
  }
  return CUT_SHORT;
}

function bytesPerSecond(format: Uint8Array): number | Flaw {
  if (format.length < 16) return DAMAGED;
  const view = viewOf(format);
  const isExtended = view.getUint16(0, true) === EXTENSIBLE && format.length >= 26;
  const encoding = view.getUint16(isExtended ? 24 : 0, true);
  const [channels, rate] = [view.getUint16(2, true), view.getUint32(4, true)];
  const bits = view.getUint16(14, true);
  const isPlain =
    (encoding === INTEGERS && [8, 16, 24, 32].includes(bits)) ||
    (encoding === FLOATS && bits === 32);
  if (isPlain && channels >= 1 && channels <= 8 && rate >= 3000 && rate <= 384_000) {
    return (channels * rate * bits) / 8;
  }
  return { flaw: "is a kind of WAV file that cannot be played here. Export it as 16-bit PCM." };
}
