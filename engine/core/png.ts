import { decode, type DecodedPng } from "fast-png";
import { unzlibSync, zlibSync } from "fflate";
import type { Size } from "./frame";
import { pngSize } from "./media-files";

/** Four bytes a pixel: red, green, blue and straight alpha. The top row comes first. */
export interface Bitmap extends Size {
  data: Uint8ClampedArray;
}

const MOST_PIXELS = 4096 * 4096;

/** Offsets in a PNG file, whose first chunk is always its header. */
const [WIDTH_AT, HEIGHT_AT, DEPTH_AT, INTERLACE_AT] = [16, 20, 24, 28];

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
    if (size.width * size.height === 0 || size.width * size.height > MOST_PIXELS) return undefined;
    const packedPasses = bytes[INTERLACE_AT] === 1 && bytes[DEPTH_AT] < 8;
    return packedPasses ? decodeByPass(bytes, size) : toBitmap(decode(bytes));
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

/** fast-png misreads interlacing below 8 bits a pixel, so each pass goes to it as a plain picture. */
function decodeByPass(bytes: Uint8Array, size: Size): Bitmap {
  const { head, rows } = splitPng(bytes);
  const bitmap = emptyBitmap(size);
  let taken = 0;
  for (const [left, top, across, down] of PASSES) {
    const width = Math.ceil((size.width - left) / across);
    const height = Math.ceil((size.height - top) / down);
    if (width <= 0 || height <= 0) continue;
    const length = height * (1 + Math.ceil((width * bytes[DEPTH_AT]) / 8));
    const pixels = zlibSync(rows.subarray(taken, (taken += length)), { level: 0 });
    const file = join([head, chunk("IDAT", pixels), chunk("IEND", new Uint8Array())]);
    viewOf(file).setUint32(WIDTH_AT, width);
    viewOf(file).setUint32(HEIGHT_AT, height);
    file[INTERLACE_AT] = 0;
    const pass = toBitmap(decode(file));
    for (let at = 0; at < width * height; at++) {
      const to = (top + Math.floor(at / width) * down) * size.width + left + (at % width) * across;
      bitmap.data.set(pass.data.subarray(at * 4, at * 4 + 4), to * 4);
    }
  }
  return bitmap;
}

/** Everything before the pixels, and the pixels' rows with their compression undone. */
function splitPng(bytes: Uint8Array): { head: Uint8Array; rows: Uint8Array } {
  const parts: Uint8Array[] = [];
  let headLength = 0;
  for (let at = 8; at + 12 <= bytes.length;) {
    const length = viewOf(bytes).getUint32(at);
    if (String.fromCharCode(...bytes.subarray(at + 4, at + 8)) === "IDAT") {
      headLength ||= at;
      parts.push(bytes.subarray(at + 8, at + 8 + length));
    }
    at += length + 12;
  }
  return { head: bytes.subarray(0, headLength), rows: unzlibSync(join(parts)) };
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

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
