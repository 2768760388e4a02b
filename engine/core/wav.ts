import { CUT_SHORT, DAMAGED, impostor, tagAt, viewOf, type Flaw } from "./file-flaws";

interface WavFormat {
  isFloat: boolean;
  channels: number;
  rate: number;
  bytesPerSample: number;
}

export interface Wav extends WavFormat {
  /** The samples as they are stored, with their channels interleaved. */
  body: Uint8Array;
}

export const WAV_ENCODINGS = { integers: 1, floats: 3, extensible: 0xfffe };
/** A recorder that cannot go back to fill in a length leaves a huge one. */
const UNKNOWN_LENGTH = 0x7fff0000;

/** An uncompressed WAV file of a kind that both views can play. */
export function readWav(bytes: Uint8Array): Wav | Flaw {
  if (bytes.length < 12) return CUT_SHORT;
  if (tagAt(bytes, 0) !== "RIFF" || tagAt(bytes, 8) !== "WAVE") return impostor("WAV");
  const view = viewOf(bytes);
  let format: WavFormat | Flaw = DAMAGED;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [tag, stated] = [tagAt(bytes, at), view.getUint32(at + 4, true)];
    const body = bytes.subarray(at + 8, at + 8 + stated);
    if (body.length < stated && (tag !== "data" || stated < UNKNOWN_LENGTH)) break;
    if (tag === "fmt ") format = readFormat(body);
    if (tag === "data") {
      if ("flaw" in format) return format;
      const isEmpty = body.length < format.channels * format.bytesPerSample;
      return isEmpty ? { flaw: "holds no sound." } : { ...format, body };
    }
    at += 8 + stated + (stated % 2);
  }
  return CUT_SHORT;
}

function readFormat(format: Uint8Array): WavFormat | Flaw {
  if (format.length < 16) return DAMAGED;
  const { integers, floats, extensible } = WAV_ENCODINGS;
  const view = viewOf(format);
  const isExtended = view.getUint16(0, true) === extensible && format.length >= 26;
  const encoding = view.getUint16(isExtended ? 24 : 0, true);
  const [channels, rate] = [view.getUint16(2, true), view.getUint32(4, true)];
  const bits = view.getUint16(14, true);
  const isFloat = encoding === floats && bits === 32;
  const isPlain = isFloat || (encoding === integers && [8, 16, 24, 32].includes(bits));
  if (isPlain && channels >= 1 && channels <= 8 && rate >= 3000 && rate <= 384_000) {
    return { isFloat, channels, rate, bytesPerSample: bits / 8 };
  }
  return { flaw: "is a kind of WAV file that cannot be played here. Export it as 16-bit PCM." };
}
