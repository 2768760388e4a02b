// What a player can see in a frame.
import {
  spritesIn,
  textsIn,
  type Box,
  type Frame,
  type Point,
  type ShaderCommand,
  type SpriteCommand,
} from "../../../../engine/core/frame";
import type { Input } from "../../../../engine/core/input";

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

/** Where a text stands. A button's may have arrows around it. */
export function findText(frame: Frame, wanted: string): Point | undefined {
  return textsIn(frame).find(({ text }) => text === wanted || text === `> ${wanted} <`);
}

export function clickAt({ x, y }: Point): Input[] {
  return [
    { type: "pointerdown", x, y },
    { type: "pointerup", x, y },
  ];
}

/** Which picture of its animation a sprite shows, from 0. */
export function pictureNumber({ image }: SpriteCommand): number {
  return Number(image.slice(image.lastIndexOf("-") + 1));
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, half: number, halfHeight = half): Box {
  return { x: x - half, y: y - halfHeight, width: 2 * half, height: 2 * halfHeight };
}
