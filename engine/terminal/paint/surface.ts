import type { Box, Point, RectCommand, SpriteCommand, TextCommand } from "../../core/frame";
import type { Mark } from "../../core/marks";
import type { Grid, Style } from "../grid";
import type { Placement, Stamp } from "./stamp";

/** One frame's picture, in colour or in plain characters. Places are in its pixels. */
export interface Surface {
  rect(command: RectCommand): void;
  sprite(command: SpriteCommand): void;
  stamp(stamp: Stamp, placement: Placement): void;
  hitBox(box: Box, isRound: boolean): void;
  /** One pixel of a mark's outline. */
  markPixel(point: Point, role: Mark["role"]): void;
  /** How a text is written, given the pixels that it lies on in the game. */
  textStyle(text: TextCommand, under: Box): Style;
  copyTo(grid: Grid): void;
}

export const MARK_COLORS = { culprit: 0xff5f5f, expected: 0x5fff87 };
