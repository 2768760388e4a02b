// What a player can see in a frame.
import {
  spritesIn,
  textsIn,
  type Box,
  type Frame,
  type Input,
  type Point,
  type RectCommand,
  type ShaderCommand,
  type SpriteCommand,
  type TextCommand,
} from "arcade-workbench/checks";

export function playerIn(frame: Frame): SpriteCommand | undefined {
  return spritesIn(frame).find(({ image }) => image.startsWith("sub-"));
}

export function minesIn(frame: Frame): SpriteCommand[] {
  return spritesIn(frame).filter(({ image }) => image.startsWith("mine-"));
}

export function quadsIn(frame: Frame, shader: "bubble" | "laser"): ShaderCommand[] {
  return frame.commands.filter(
    (one): one is ShaderCommand =>
      one.kind === "shader" && one.fragment.endsWith("bubble.fshader") === (shader === "bubble"),
  );
}

export function bubbleIn(frame: Frame, id: number): ShaderCommand | undefined {
  return quadsIn(frame, "bubble").find((bubble) => bubble.id === id);
}

export function rectIn(frame: Frame, id: number): RectCommand | undefined {
  return frame.commands.find((one): one is RectCommand => one.kind === "rect" && one.id === id);
}

/** The texts that the checks look for. In the original layout a student may have reworded them. */
const WORDINGS = {
  Play: /^(play|start|new)( (the )?game| now)?!?$/i,
  "Play Recording": /^(.{0,16} )?(recording|replay|playback)( .{0,12})?$/i,
  "GAME OVER": /game over/i,
  "Main Menu": /\bmenu\b/i,
};
export type Wording = keyof typeof WORDINGS;

/** A button's text may have arrows around it. */
export function findText(frame: Frame, wanted: Wording): TextCommand | undefined {
  return textsIn(frame).find(
    ({ id, text }) => id !== 0 && WORDINGS[wanted].test(text.replace(/^> | <$/g, "").trim()),
  );
}

export function clickAt({ x, y }: Point): Input[] {
  return [
    { type: "pointerdown", x, y },
    { type: "pointerup", x, y },
  ];
}

/** Which picture of its animation a sprite shows, from 0. Only our layout has more than one. */
export function pictureNumber({ image }: SpriteCommand): number {
  return Number(image.slice(image.lastIndexOf("-") + 1));
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, half: number, halfHeight = half): Box {
  return { x: x - half, y: y - halfHeight, width: 2 * half, height: 2 * halfHeight };
}
