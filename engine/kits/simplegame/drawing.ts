import { TEXT_ALIGNS, type TextAlign } from "../../core/frame";
import * as stage from "../stage";
import {
  requireChoice,
  requirePair,
  requireSettings,
  requireWithin,
  settingNames,
} from "./arguments";
import { bodyOf, type GameElement } from "./elements";
import { isInDraw, warnOutsideDraw } from "./phase";
import { findPicture } from "./pictures";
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

const STYLE_NAMES = settingNames("fontSize", "color", "outlineColor", "bold", "alpha", "align");
const [WHITE, GREY, BLACK] = [0xffffff, 0x808080, 0x000000];
const MAX_FONT_SIZE = 1000;

const backdropOf = stage.remembering((name) => findPicture(name)?.image);

/**
 * Covers the whole screen, so call it first in `draw`. With no arguments it paints black.
 * @param image the name of a picture, such as "background1", which is stretched to fit
 * @param color a colour to paint under the picture, or without one: drawBackground(null, "navy")
 */
export function drawBackground(image?: string | null, color?: stage.Color): void {
  const picture = image === undefined || image === null ? undefined : backdropOf(image);
  // Grey stands in for a mistake, since both light and dark texts show on it.
  let fill = color === undefined || color === null ? undefined : (stage.colorOf(color) ?? GREY);
  if (picture === undefined) fill ??= image ? GREY : BLACK;
  if (!isInDraw) return warnOutsideDraw("drawBackground");
  if (fill !== undefined) stage.paintRect(0, 1, 0, 0, WIDTH, HEIGHT, fill);
  if (picture !== undefined) stage.paintSprite(0, 1, 0, 0, WIDTH, HEIGHT, picture, "", 0);
}

/** Another name for `drawBackground`. */
export const drawBackgroundImage: typeof drawBackground = drawBackground;

/**
 * Draws an element, over whatever has been drawn so far. Call it from `draw`.
 * @param element the element to draw
 */
export function drawElement(element: GameElement): void {
  const { image, x, y, width, height, angle } = bodyOf(element, "drawElement");
  if (!isInDraw) return warnOutsideDraw("drawElement");
  if (image === "") return;
  stage.paintSprite(element.id, 1, x - width / 2, y - height / 2, width, height, image, "", angle);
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
    throw new stage.StudentMistake(
      "drawTextOnScreen's text must be a string or a number, " +
        `but it was given ${stage.inspect(text, 1)}.`,
    );
  }
  const place = requirePair(center, "drawTextOnScreen's center");
  let size = 24;
  let ink = WHITE;
  let outline: number | null = null;
  let opacity = 1;
  let anchor: TextAlign = "center";
  const { fontSize, color, outlineColor, bold, alpha, align } = style ?? {};
  // What comes before a mistake still takes effect, so the names are looked at last.
  try {
    const chosen = color === undefined ? WHITE : stage.colorOf(color);
    ink = chosen ?? WHITE;
    // White with a black outline shows on any background.
    if (chosen === undefined) outline = BLACK;
    else if (outlineColor !== undefined) outline = stage.colorOf(outlineColor) ?? BLACK;
    // Counting the names is quicker than looking each one up.
    let known = (color === undefined ? 0 : 1) + (outlineColor === undefined ? 0 : 1);
    if (bold !== undefined) known++;
    if (align !== undefined) {
      anchor = requireChoice(align, TEXT_ALIGNS, "A text's align");
      known++;
    }
    if (fontSize !== undefined) {
      size = requireWithin(fontSize, 1, MAX_FONT_SIZE, "A text's fontSize");
      known++;
    }
    if (alpha !== undefined) {
      // A fade that overshoots a little is no mistake: the frame clamps it.
      opacity = stage.requireNumber(alpha, "A text's alpha");
      known++;
    }
    if (known === 0 || Object.keys(style).length !== known) {
      requireSettings(style, STYLE_NAMES, "drawTextOnScreen's style");
    }
  } catch (error) {
    stage.forgiveThrown("style", error);
  }
  if (!isInDraw) return warnOutsideDraw("drawTextOnScreen");
  stage.paintText(0, opacity, place[0], place[1], "" + text, size, ink, anchor, !!bold, outline);
}
