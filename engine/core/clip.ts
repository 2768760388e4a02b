import { TICKS_PER_SECOND } from "./clock";
import type { DrawCommand, Frame, ShaderCommand, SpriteCommand } from "./frame";
import type { TimedInput } from "./input";
import type { Mark } from "./marks";
import type { Assets } from "./media";

/** Some seconds of a game, as a player saw them. It holds no code, so it plays without any. */
export interface Clip {
  assignment: string;
  /** The failed check that it shows. Its last frame is then the first wrong one. */
  checkId?: string;
  title: string;
  caption: string;
  /** At least one, on ticks that follow each other. */
  frames: ClipFrame[];
  inputs: TimedInput[];
  /** Where they lie on the last frame. */
  marks: Mark[];
  /** `<name>.png` for what the assignment's assets lack: baked shaders and a student's own art. */
  pictures: Assets;
}

/** A shader is code, so in a clip its quad is a sprite of the pixels that it drew. */
export type ClipCommand = Exclude<DrawCommand, ShaderCommand>;

export interface ClipFrame extends Frame {
  commands: ClipCommand[];
}

/** The name of each baked shader picture starts with this. */
export const BAKED_PREFIX = "baked-shader-";

export function isBaked({ image }: SpriteCommand): boolean {
  return image.startsWith(BAKED_PREFIX);
}

export const CLIP_LIMITS = {
  frames: 60 * TICKS_PER_SECOND,
  commands: 100_000,
  /** All the characters of text, and of names, that the frames hold. */
  characters: 4_000_000,
  pictureBytes: 4 * 2 ** 20,
  /** In pixels from the corner of the screen. */
  distance: 1_000_000,
};

/** A clip keeps hundredths of a pixel. Adding 0 turns -0 into 0, as a trip through JSON would. */
export function rounded(value: number): number {
  const { distance } = CLIP_LIMITS;
  return Math.round(Math.min(distance, Math.max(-distance, value || 0)) * 100) / 100 + 0;
}
