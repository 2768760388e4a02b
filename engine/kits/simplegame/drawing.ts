import { TEXT_ALIGNS, type SpriteCommand } from "../../core/frame";
import * as stage from "../stage";
import { requireChoice, requirePair, requireSettings, requireWithin } from "./arguments";
import { bodyOf, type GameElement } from "./elements";
import { isDrawing } from "./phase";
import { HEIGHT, WIDTH, type Position } from "./screen";

/** How a text looks. Leave out whatever you do not need. */
export interface TextStyle {
  /** The height of the letters, in pixels. 24 if left out. */
  fontSize?: number;
  /** A name such as "gold", a code such as "#ff8700", or [red, green, blue]. White if left out. */
  color?: stage.Color;
  /** The colour of a line around each letter. None if left out. */
  outlineColor?: stage.Color;
  bold?: boolean;
  /** From 0 (invisible) to 1 (solid, if left out). */
  alpha?: number;
  /** Which part of the text is at its x. "center" if left out. */
  align?: "left" | "center" | "right";
}

const STYLE_NAMES = ["fontSize", "color", "outlineColor", "bold", "alpha", "align"];
const FONT_SIZES: [number, number] = [1, 1000];
const WHOLE_SCREEN = { id: 0, alpha: 1, x: 0, y: 0, width: WIDTH, height: HEIGHT };

// Games draw the same few things on every tick, and reading a name is the slow part of that.
const backdrops = new Map<string, Omit<SpriteCommand, "kind">>();
const knownColors = new Map<string, number>();
const MOST_KNOWN_COLORS = 100;

function colorOf(color: stage.Color): number {
  if (typeof color !== "string") return stage.toColor(color);
  let value = knownColors.get(color);
  if (value === undefined) {
    value = stage.toColor(color);
    if (knownColors.size < MOST_KNOWN_COLORS) knownColors.set(color, value);
  }
  return value;
}

/**
 * Covers the whole screen, so call it first in `draw`. With no arguments it paints black.
 * @param image the name of a picture, such as "background1", which is stretched to fit
 * @param color a colour to paint under the picture, or without one: drawBackground(null, "navy")
 */
export function drawBackground(image?: string | null, color?: stage.Color): void {
  const sprite = image === undefined || image === null ? undefined : backdropOf(image);
  const fill = color === undefined && sprite ? undefined : colorOf(color ?? "black");
  if (!isDrawing("drawBackground")) return;
  if (fill !== undefined) stage.drawRect({ ...WHOLE_SCREEN, color: fill });
  if (sprite) stage.drawSprite(sprite);
}

function backdropOf(name: string): Omit<SpriteCommand, "kind"> {
  let sprite = backdrops.get(name);
  if (!sprite) {
    const image = stage.mediaName(name, "picture");
    stage.imageSize(image);
    backdrops.set(name, (sprite = { ...WHOLE_SCREEN, image, animation: "", rotation: 0 }));
  }
  return sprite;
}

/** Another name for `drawBackground`. */
export const drawBackgroundImage: typeof drawBackground = drawBackground;

/**
 * Draws an element, over whatever has been drawn so far. Call it from `draw`.
 * @param element the element to draw
 */
export function drawElement(element: GameElement): void {
  const { image, x, y, width, height, angle } = bodyOf(element, "drawElement");
  if (!isDrawing("drawElement")) return;
  stage.drawSprite({
    id: element.id,
    alpha: 1,
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    image,
    animation: "",
    rotation: angle,
  });
}

/**
 * Draws a text, over whatever has been drawn so far. Call it from `draw`.
 * @param text the words or the number to show; "\n" starts a new line
 * @param center where the middle of the text goes, as [x, y]
 * @param style how it looks; 24 pixels high and white if left out
 * @example drawTextOnScreen(`Score: ${score}`, [120, 40], { fontSize: 32, color: "gold" });
 */
export function drawTextOnScreen(
  text: string | number,
  center: Position,
  style: TextStyle = {},
): void {
  if (typeof text !== "string" && typeof text !== "number") {
    throw new stage.Slip(
      "drawTextOnScreen's text must be a string or a number, " +
        `but it was given ${stage.inspect(text, 1)}.`,
    );
  }
  const place = requirePair(center, "drawTextOnScreen's center");
  requireSettings(style, STYLE_NAMES, "drawTextOnScreen's style");
  const { fontSize, color, outlineColor, alpha, align } = style;
  const command = {
    id: 0,
    x: place[0],
    y: place[1],
    text: String(text),
    size: fontSize === undefined ? 24 : requireWithin(fontSize, FONT_SIZES, "A text's fontSize"),
    color: color === undefined ? 0xffffff : colorOf(color),
    outlineColor: outlineColor === undefined ? null : colorOf(outlineColor),
    bold: Boolean(style.bold),
    // A fade that overshoots a little is no reason to stop a game: the frame clamps it.
    alpha: alpha === undefined ? 1 : stage.requireNumber(alpha, "A text's alpha"),
    align: align === undefined ? "center" : requireChoice(align, TEXT_ALIGNS, "A text's align"),
  };
  if (isDrawing("drawTextOnScreen")) stage.drawText(command);
}
