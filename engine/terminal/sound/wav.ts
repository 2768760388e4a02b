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

const [INTEGERS, FLOATS, EXTENSIBLE] = [1, 3, 0xfffe];
const HEADER_BYTES = 44;

/** The samples of an uncompressed WAV file, or undefined for anything else. */
export function decodeWav(bytes: Uint8Array): Samples | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks = new Map<string, Buffer>();
  for (let at = 12; at + 8 <= file.length;) {
    const length = file.readUInt32LE(at + 4);
    chunks.set(file.toString("latin1", at, at + 4), file.subarray(at + 8, at + 8 + length));
    at += 8 + length + (length % 2);
  }
  const [format, body] = [chunks.get("fmt "), chunks.get("data")];
  if (!format || format.length < 16 || !body) return undefined;
  const extended = format.readUInt16LE(0) === EXTENSIBLE && format.length >= 26;
  const encoding = format.readUInt16LE(extended ? 24 : 0);
  const [channels, rate] = [format.readUInt16LE(2), format.readUInt32LE(4)];
  const size = format.readUInt16LE(14) / 8;
  const read = sampleReader(body, encoding, size);
  if (!read || channels < 1 || channels > 8 || rate < 1000 || rate > 384000) return undefined;

  const data = new Int16Array(Math.floor(body.length / size / channels) * channels);
  for (let index = 0; index < data.length; index++) data[index] = read(index * size);
  return data.length > 0 ? { rate, channels, data } : undefined;
}

function sampleReader(
  body: Buffer,
  encoding: number,
  size: number,
): ((at: number) => number) | undefined {
  const whole = (value: number): number => Math.max(-1, Math.min(value, 1)) * 0x7fff;
  if (encoding === FLOATS && size === 4) return (at) => whole(body.readFloatLE(at));
  if (encoding === FLOATS && size === 8) return (at) => whole(body.readDoubleLE(at));
  if (encoding !== INTEGERS || ![1, 2, 3, 4].includes(size)) return undefined;
  if (size === 1) return (at) => (body[at] - 128) << 8;
  return (at) => (body[at + size - 1] << 8) | body[at + size - 2];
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
  header.writeUInt16LE(INTEGERS, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * channels * 2, 28);
  header.writeUInt16LE(channels * 2, 32);
  header.writeUInt16LE(16, 34);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
