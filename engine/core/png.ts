import { decode, type DecodedPng } from "fast-png";
import { Unzlib, zlibSync } from "fflate";
import { tagAt, viewOf } from "./file-flaws";
import type { Size } from "./frame";
import { pngSize } from "./media-files";

/** Four bytes a pixel: red, green, blue and straight alpha. The top row comes first. */
export interface Bitmap extends Size {
  data: Uint8ClampedArray;
}

const MAX_PIXELS = 4096 * 4096;
/** Deflate packs a thousand to one at best, so this unpacks to 16 MB at most. */
const BYTES_AT_ONCE = 16 * 1024;

/** Offsets in a PNG file, whose first chunk is always its header. */
const [WIDTH_AT, HEIGHT_AT, DEPTH_AT, COLOR_TYPE_AT, INTERLACE_AT] = [16, 20, 24, 25, 28];
const CHANNELS_BY_COLOR_TYPE = [1, NaN, 3, 1, 2, NaN, 4];

/** The seven passes of an interlaced picture: left, top, step across, step down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

export function emptyBitmap({ width, height }: Size): Bitmap {
  return { width, height, data: new Uint8ClampedArray(width * height * 4) };
}

/** The pixels of any kind of PNG file, or undefined if it is damaged or too large. */
export function decodePng(bytes: Uint8Array): Bitmap | undefined {
  try {
    const size = pngSize(bytes);
    if (!size) return undefined;
    if (size.width * size.height === 0 || size.width * size.height > MAX_PIXELS) return undefined;
    return decodeByPass(bytes, size);
  } catch {
    return undefined;
  }
}

function toBitmap(png: DecodedPng): Bitmap {
  const { width, height, data, depth, channels, palette, transparency } = png;
  const bitmap = emptyBitmap(png);
  if (depth === 8 && channels === 4) {
    bitmap.data.set(data);
    return bitmap;
  }
  const most = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number => {
    if (depth >= 8) return data[(y * width + x) * channels + channel];
    return (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) % 8))) & most;
  };
  const colors = channels < 3 ? 1 : 3;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const entry = channels === 1 ? palette?.[sample(x, y, 0)] : undefined;
      let keyedOut = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(x, y, channel % colors);
        bitmap.data[at + channel] = entry ? entry[channel] : (value * 255) / most;
        keyedOut &&= value === transparency?.[channel % colors];
      }
      const alpha = channels > colors ? (sample(x, y, colors) * 255) / most : (entry?.[3] ?? 255);
      bitmap.data[at + 3] = keyedOut ? 0 : alpha;
    }
  }
  return bitmap;
}

/**
 * fast-png misreads interlacing below 8 bits a pixel, and unpacks whatever a file holds, however
 * much. So it is given each pass as a plain picture, with no more bytes than that needs.
 */
function decodeByPass(bytes: Uint8Array, size: Size): Bitmap {
  const isInterlaced = bytes[INTERLACE_AT] === 1;
  const bits = bytes[DEPTH_AT] * CHANNELS_BY_COLOR_TYPE[bytes[COLOR_TYPE_AT]];
  if (!(bits > 0 && bits <= 64)) throw new RangeError("No PNG has such pixels.");
  const passes = (isInterlaced ? PASSES : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => {
      const width = Math.ceil((size.width - left) / across);
      const height = Math.ceil((size.height - top) / down);
      const length = height * (1 + Math.ceil((width * bits) / 8));
      return { left, top, across, down, width, height, length };
    })
    .filter(({ width, height }) => width > 0 && height > 0);
  const { head, packed } = splitPng(bytes);
  const rows = unpackExactly(
    packed,
    passes.reduce((sum, { length }) => sum + length, 0),
  );

  const bitmap = emptyBitmap(size);
  let taken = 0;
  for (const { left, top, across, down, width, height, length } of passes) {
    const pixels = zlibSync(rows.subarray(taken, (taken += length)), { level: 0 });
    const file = join([head, chunk("IDAT", pixels), chunk("IEND", new Uint8Array())]);
    viewOf(file).setUint32(WIDTH_AT, width);
    viewOf(file).setUint32(HEIGHT_AT, height);
    file[INTERLACE_AT] = 0;
    const pass = toBitmap(decode(file));
    if (!isInterlaced) return pass;
    const [from, into] = [pass, bitmap].map(({ data }) => new Uint32Array(data.buffer));
    for (let at = 0; at < width * height; at++) {
      into[(top + Math.floor(at / width) * down) * size.width + left + (at % width) * across] =
        from[at];
    }
  }
  return bitmap;
}

/** The start of the file with only the chunks that say what pixels mean, and the packed pixels. */
function splitPng(bytes: Uint8Array): { head: Uint8Array; packed: Uint8Array } {
  const [head, packed]: Uint8Array[][] = [[bytes.subarray(0, 8)], []];
  for (let at = 8; at + 12 <= bytes.length;) {
    const [tag, end] = [tagAt(bytes, at + 4), at + 8 + viewOf(bytes).getUint32(at)];
    if (tag === "IDAT") packed.push(bytes.subarray(at + 8, end));
    const isHeader = at === 8 && tag === "IHDR";
    if (isHeader || tag === "PLTE" || tag === "tRNS") head.push(bytes.subarray(at, end + 4));
    at = end + 4;
  }
  return { head: join(head), packed: join(packed) };
}

function unpackExactly(packed: Uint8Array, length: number): Uint8Array {
  const rows = new Uint8Array(length);
  let filled = 0;
  const unzlib = new Unzlib((part) => {
    rows.set(part.subarray(0, length - filled), filled);
    filled = Math.min(length, filled + part.length);
  });
  for (let at = 0; at < packed.length && filled < length; at += BYTES_AT_ONCE) {
    unzlib.push(packed.subarray(at, at + BYTES_AT_ONCE), at + BYTES_AT_ONCE >= packed.length);
  }
  if (filled < length) throw new RangeError("Some pixels are missing.");
  return rows;
}

/** Its checksum is left at zero: the decoder does not read it. */
function chunk(type: string, content: Uint8Array): Uint8Array {
  const bytes = join([new TextEncoder().encode(`    ${type}`), content, new Uint8Array(4)]);
  viewOf(bytes).setUint32(0, content.length);
  return bytes;
}

function join(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
