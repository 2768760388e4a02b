import type { Size } from "./frame";
import type { Assets, MediaIndex } from "./media";

const NO_MEDIA: MediaIndex = { images: {}, sounds: {}, unusable: {} };

/** Reads the size of each picture and the length of each sound, over those of `base`. */
export function indexMedia(assets: Assets, base: MediaIndex = NO_MEDIA): MediaIndex {
  const index = structuredClone(base);
  for (const [path, bytes] of Object.entries(assets)) {
    const [, name, ending] = /^([^/]+)\.(png|wav)$/.exec(path) ?? [];
    if (!name) continue;
    const size = ending === "png" ? pngSize(bytes) : undefined;
    const seconds = ending === "wav" ? wavSeconds(bytes) : undefined;
    if (size) index.images[name] = size;
    else if (seconds !== undefined) index.sounds[name] = { seconds };
    else {
      delete index[ending === "png" ? "images" : "sounds"][name];
      index.unusable[name] =
        `assets/${path} is damaged, or is not really a ${ending.toUpperCase()} file. Export it again.`;
    }
  }
  return index;
}

function tagAt(bytes: Uint8Array, at: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + 4));
}

export function pngSize(bytes: Uint8Array): Size | undefined {
  if (bytes.length < 24 || tagAt(bytes, 0) !== "\x89PNG") return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return { width: view.getUint32(16), height: view.getUint32(20) };
}

function wavSeconds(bytes: Uint8Array): number | undefined {
  if (tagAt(bytes, 0) !== "RIFF" || tagAt(bytes, 8) !== "WAVE") return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= bytes.length;) {
    const length = Math.min(view.getUint32(at + 4, true), bytes.length - at - 8);
    if (tagAt(bytes, at) === "fmt " && length >= 12) bytesPerSecond = view.getUint32(at + 16, true);
    if (tagAt(bytes, at) === "data") return bytesPerSecond ? length / bytesPerSecond : undefined;
    at += 8 + length + (length % 2);
  }
  return undefined;
}
