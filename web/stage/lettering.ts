import { CanvasSource, Sprite, Texture } from "pixi.js";
import type { TextCommand } from "../../engine/core/frame";
import { cssColor } from "./css-color";

const FONT = '"Atkinson Hyperlegible Next", sans-serif';
const ANCHORS = { left: 0, center: 0.5, right: 1 };
const LINE_HEIGHT = 1.2;
/** The longest side, in pixels, that a text is drawn with before it is scaled. */
const LONGEST_SIDE = 2048;

/** A game that cannot get the font is still playable in another. */
export async function loadGameFont(): Promise<void> {
  await document.fonts.load(`16px ${FONT}`).catch(() => {});
}

/** Texts as sprites, kept while they stay on screen. Pixi's own would add 40 kB to the download. */
export class Lettering {
  private previous = new Map<string, Sprite[]>();
  private current = new Map<string, Sprite[]>();

  /** `zoom` is the number of the display's pixels to one of the game's. */
  viewOf(command: TextCommand, zoom: number): Sprite | undefined {
    const { text, size, color, align, bold, outlineColor } = command;
    if (size <= 0 || text.trim() === "") return undefined;
    const key = JSON.stringify([text, size, color, align, bold, outlineColor, zoom]);
    const view = this.previous.get(key)?.pop() ?? makeSprite(command, zoom);
    this.current.set(key, [...(this.current.get(key) ?? []), view]);
    view.position.set(command.x, command.y);
    return view;
  }

  /** Call after each frame. */
  dropUnused(): void {
    for (const view of [...this.previous.values()].flat()) view.destroy(true);
    [this.previous, this.current] = [this.current, new Map<string, Sprite[]>()];
  }

  destroy(): void {
    this.dropUnused();
    this.dropUnused();
  }
}

/** Drawn at its size on the display, and scaled back into the game's pixels, text stays sharp. */
function makeSprite(command: TextCommand, zoom: number): Sprite {
  const { text, size, color, align, bold, outlineColor } = command;
  const lines = text.split("\n");
  const longestSide = size * Math.max(lines.length, ...lines.map((line) => 0.6 * line.length));
  const scale = Math.min(zoom, LONGEST_SIDE / longestSide);
  const fontSize = size * scale;
  const [font, lineHeight] = [`${bold ? 800 : 600} ${fontSize}px ${FONT}`, fontSize * LINE_HEIGHT];
  const margin = Math.ceil(fontSize / 4);

  const canvas = document.createElement("canvas");
  const pen = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, { font });
  const width = Math.max(...lines.map((line) => pen.measureText(line).width));
  canvas.width = Math.ceil(width) + 2 * margin;
  canvas.height = Math.ceil(lineHeight * lines.length) + 2 * margin;
  Object.assign(pen, { font, textAlign: align, lineJoin: "round", lineWidth: fontSize / 6 });
  [pen.fillStyle, pen.strokeStyle] = [cssColor(color), cssColor(outlineColor ?? 0)];
  const x = margin + width * ANCHORS[align];
  // The middle of a line is the middle of its capitals.
  const drop = pen.measureText("H").actualBoundingBoxAscent / 2;
  lines.forEach((line, index) => {
    const y = Math.round(margin + (index + 0.5) * lineHeight + drop);
    if (outlineColor !== null) pen.strokeText(line, x, y);
    pen.fillText(line, x, y);
  });
  return new Sprite({
    texture: new Texture({ source: new CanvasSource({ resource: canvas }) }),
    anchor: { x: x / canvas.width, y: 0.5 },
    scale: 1 / scale,
  });
}
