import { decode, encode } from "fast-png";
import { decodeWav, encodeWav } from "../../../engine/terminal/sound/wav";
import type { Picture } from "./picture";
import { LOUDEST_SAMPLE, SAMPLE_RATE, type Sound } from "./synth";

/** A picture, a sound, or a picture in plain characters, given as its lines. */
export type Piece = Picture | Sound | readonly string[];

/** Everything in a game's `assets/` folder, by path inside it. */
export type Artwork = Record<string, Piece>;

export interface Versions {
  full: Picture;
  /** For an 80x24 terminal first, then for larger ones. */
  tiny: readonly Picture[];
  plain?: readonly string[];
}

/** The files of one picture. */
export function pictureFiles(name: string, { full, tiny, plain }: Versions): Artwork {
  const files: Artwork = { [`${name}.png`]: full };
  tiny.forEach((version, index) => {
    files[`tiny/${name}${index === 0 ? "" : `@${version.height}`}.png`] = version;
  });
  if (plain) files[`tiny/${name}.txt`] = plain;
  return files;
}

export function bytesOf(piece: Piece): Uint8Array {
  if ("data" in piece) {
    const { width, height, data } = piece;
    return encode({ width, height, data }, { zlib: { level: 9 } });
  }
  if (piece instanceof Float64Array)
    return encodeWav({ rate: SAMPLE_RATE, channels: 1, data: samplesOf(piece) }, { volume: 1 });
  return Buffer.from(`${piece.join("\n")}\n`);
}

/** Whether a file holds this piece. Compression and the last bit of `Math.sin` may differ. */
export function holds(file: Uint8Array, piece: Piece): boolean {
  if ("data" in piece) {
    const { width, data } = decode(file);
    return width === piece.width && nearlyEqual(data, piece.data);
  }
  if (!(piece instanceof Float64Array)) return Buffer.from(file).equals(bytesOf(piece));
  const found = decodeWav(file);
  return (
    found?.rate === SAMPLE_RATE && found.channels === 1 && nearlyEqual(found.data, samplesOf(piece))
  );
}

function nearlyEqual(these: ArrayLike<number>, those: ArrayLike<number>): boolean {
  for (let index = 0; index < these.length; index++) {
    if (Math.abs(these[index] - those[index]) > 1) return false;
  }
  return these.length === those.length;
}

function samplesOf(sound: Sound): Int16Array {
  if (sound.some((sample) => !(Math.abs(sample) <= 1))) {
    throw new Error("A sound has a sample outside -1 to 1. Pass it through levelled().");
  }
  return Int16Array.from(sound, (sample) => Math.round(sample * LOUDEST_SAMPLE));
}
