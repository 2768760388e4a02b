import { decode, encode } from "fast-png";
import type { Picture } from "./picture";
import { SAMPLE_RATE, type Sound } from "./synth";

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

const WAV_HEADER_BYTES = 44;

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
  if (piece instanceof Float64Array) return wavOf(piece);
  return Buffer.from(`${piece.join("\n")}\n`);
}

/** Whether a file holds this piece. Compression and the last bit of `Math.sin` may differ. */
export function holds(file: Uint8Array, piece: Piece): boolean {
  if ("data" in piece) {
    const { width, data } = decode(file);
    return width === piece.width && nearlyEqual(data, piece.data);
  }
  const [found, made] = [Buffer.from(file), Buffer.from(bytesOf(piece))];
  if (!(piece instanceof Float64Array)) return found.equals(made);
  return (
    found.subarray(0, WAV_HEADER_BYTES).equals(made.subarray(0, WAV_HEADER_BYTES)) &&
    nearlyEqual(samplesOf(found), samplesOf(made))
  );
}

function nearlyEqual(these: ArrayLike<number>, those: ArrayLike<number>): boolean {
  for (let index = 0; index < these.length; index++) {
    if (Math.abs(these[index] - those[index]) > 1) return false;
  }
  return these.length === those.length;
}

function samplesOf(wav: Buffer): Int16Array {
  return new Int16Array((wav.length - WAV_HEADER_BYTES) / 2).map((_, index) =>
    wav.readInt16LE(WAV_HEADER_BYTES + 2 * index),
  );
}

/** Mono, 16 bits. A sample that would clip throws. */
function wavOf(sound: Sound): Uint8Array {
  const wav = Buffer.alloc(WAV_HEADER_BYTES + 2 * sound.length);
  wav.write("RIFF", 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16); // size of the format chunk
  wav.writeUInt16LE(1, 20); // uncompressed
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write("data", 36);
  wav.writeUInt32LE(2 * sound.length, 40);
  sound.forEach((sample, index) => {
    wav.writeInt16LE(Math.round(sample * 32767), WAV_HEADER_BYTES + 2 * index);
  });
  return wav;
}
