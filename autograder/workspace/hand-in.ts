import { strToU8, zipSync } from "fflate";
import type { Assets } from "../../engine/core/media";
import type { Files } from "../../engine/sandbox/pack";

/**
 * The zip to hand in. The same work gives the same bytes, on any day and in any time zone.
 * @param files the student's code, without `given/`
 * @param assets their own pictures and sounds, without the given ones
 */
export function handInZip(files: Files, assets: Assets = {}): Uint8Array {
  const entries = [
    ...Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const),
    ...Object.entries(assets).map(([path, bytes]) => [`assets/${path}`, bytes] as const),
  ].sort(([first], [second]) => (first < second ? -1 : 1));
  // A zip holds local time, so a local date reads the same everywhere.
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0, 1, 12) });
}
