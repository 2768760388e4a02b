/** A frame is everything a player sees and hears on one tick, as plain data. */
export interface Frame {
  /** The first frame of a game is tick 1. */
  tick: number;
  /** Back to front. */
  commands: DrawCommand[];
  cues: SoundCue[];
  /** A key whose presses are not to reach the next tick, if a person is playing. */
  ignoredKey?: string;
}

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the top left corner, in the game's pixels. */
export interface Box extends Point, Size {}

export const HIT_SHAPES = ["box", "circle", "none"] as const;
export type HitShape = (typeof HIT_SHAPES)[number];

interface Drawn {
  /** The same game object has the same id on every tick. 0 is scenery, which has no identity. */
  id: number;
  /** From 0 (invisible) to 1. */
  alpha: number;
  /** What it collides as, where that is not its box. A circle fills the box. */
  hitShape?: HitShape;
}

export interface SpriteCommand extends Drawn, Box {
  kind: "sprite";
  /** A picture's name: its file name in `assets/`, without the ending. */
  image: string;
  /** The animation that this picture is a step of, or "". */
  animation: string;
  /** Degrees clockwise about the centre. The box is the one before turning. */
  rotation: number;
}

export interface RectCommand extends Drawn, Box {
  kind: "rect";
  /** 0xRRGGBB. */
  color: number;
}

export const TEXT_ALIGNS = ["left", "center", "right"] as const;
export type TextAlign = (typeof TEXT_ALIGNS)[number];

/** `y` is the middle of the text, which may have several lines. `align` says what `x` is. */
export interface TextCommand extends Drawn, Point {
  kind: "text";
  text: string;
  size: number;
  color: number;
  align: TextAlign;
  bold: boolean;
  outlineColor: number | null;
}

export interface ShaderCommand extends Drawn, Box {
  kind: "shader";
  /** Paths among the game's files, such as "shaders/laser.vshader". */
  vertex: string;
  fragment: string;
  uniforms: Record<string, number[]>;
}

export type DrawCommand = SpriteCommand | RectCommand | TextCommand | ShaderCommand;

/** "sound" plays a clip once. The others steer the one music track. */
export const CUE_ACTIONS = [
  "sound",
  "music-loop",
  "music-once",
  "music-stop",
  "music-pause",
  "music-resume",
  "music-volume",
  "music-fade",
] as const;
export type CueAction = (typeof CUE_ACTIONS)[number];

export interface SoundCue {
  action: CueAction;
  /** A sound's name: its file name in `assets/`, without the ending. */
  name: string;
  /** The volume from 0 to 1, or the seconds of a "music-fade". */
  value: number;
}

export function spritesIn(frame: Frame): SpriteCommand[] {
  return frame.commands.filter((command) => command.kind === "sprite");
}

export function rectsIn(frame: Frame): RectCommand[] {
  return frame.commands.filter((command) => command.kind === "rect");
}

export function textsIn(frame: Frame): TextCommand[] {
  return frame.commands.filter((command) => command.kind === "text");
}
