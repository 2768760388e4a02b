import { viewOf } from "../../core/file-flaws";
import { readWav, WAV_ENCODINGS, type Wav } from "../../core/wav";

/** A sound as 16-bit samples, with its channels interleaved. */
export interface Samples {
  rate: number;
  channels: number;
  data: Int16Array;
}

/** A part of a sound. Times are in seconds. */
export interface Excerpt {
  from?: number;
  volume: number;
  /** Falls silent over this time, going round to the start if `loops`, and ends there. */
  fade?: { seconds: number; loops: boolean };
}

const HEADER_BYTES = 44;

/** The samples of an uncompressed WAV file, or undefined for anything else. */
export function decodeWav(bytes: Uint8Array): Samples | undefined {
  const wav = readWav(bytes);
  if ("flaw" in wav) return undefined;
  const { rate, channels, body, bytesPerSample: size } = wav;
  const read = sampleReader(wav);
  const data = new Int16Array(Math.floor(body.length / size / channels) * channels);
  for (let index = 0; index < data.length; index++) data[index] = read(index * size);
  return { rate, channels, data };
}

function sampleReader({ body, isFloat, bytesPerSample: size }: Wav): (at: number) => number {
  const view = viewOf(body);
  if (isFloat) return (at) => Math.max(-1, Math.min(view.getFloat32(at, true), 1)) * 0x7fff;
  if (size === 1) return (at) => (body[at] - 128) << 8;
  return (at) => view.getInt16(at + size - 2, true);
}

export function secondsOf({ rate, channels, data }: Samples): number {
  return data.length / channels / rate;
}

/** System players share no options, so the place, the volume and the fade go into the file. */
export function encodeWav({ rate, channels, data }: Samples, excerpt: Excerpt): Buffer {
  const { from = 0, volume, fade } = excerpt;
  const start = Math.min(data.length, Math.floor(from * rate) * channels);
  const fading = fade ? Math.floor(fade.seconds * rate) * channels : Infinity;
  const length = Math.min(fading, fade?.loops ? Infinity : data.length - start);
  const samples = new Int16Array(length);
  for (let index = 0; index < length; index++) {
    samples[index] = data[(start + index) % data.length] * volume * (1 - index / fading);
  }

  const header = Buffer.alloc(HEADER_BYTES);
  header.write("RIFF....WAVEfmt ....................data", "latin1");
  header.writeUInt32LE(HEADER_BYTES - 8 + samples.byteLength, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(WAV_ENCODINGS.integers, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * channels * 2, 28);
  header.writeUInt16LE(channels * 2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
