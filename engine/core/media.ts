import type { Size } from "./frame";

/** What a game may know about its pictures and sounds, by name. The bytes stay with the views. */
export interface MediaIndex {
  images: Record<string, Size>;
  sounds: Record<string, { seconds: number }>;
  /** Why a file that is there cannot be used, by its name. Using it is the student's fault. */
  unusable: Record<string, string>;
}

/**
 * The bytes of a game's `assets/` folder, by path inside it:
 * - `<name>.png` and `<name>.wav`: a picture and a sound;
 * - `tiny/<name>.png`: the picture drawn for an 80x24 terminal, and `tiny/<name>@<n>.png` for
 *   larger ones;
 * - `tiny/<name>.txt`: the picture in plain characters.
 */
export type Assets = Record<string, Uint8Array>;
