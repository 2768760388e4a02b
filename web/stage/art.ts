import type { MediaIndex } from "../../engine/core/media";
import type { Files } from "../../engine/sandbox/pack";

/** All that frames refer to by name. */
export interface Art {
  pictures: Map<string, ImageBitmap>;
  sounds: MediaIndex["sounds"];
  readSound(name: string): Promise<ArrayBuffer>;
  /** The game's text files by path: its shaders, and the code that a fault points at. */
  files: Files;
}
