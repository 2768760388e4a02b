import type { Box, DrawCommand, Frame, Point, TextCommand } from "../../../../engine/core/frame";
import { HEIGHT, WIDTH } from "../rules";
import { centreOf } from "./beat";
import { numbersIn } from "./numbers";

/** An ordinary font's letter width and line height, as shares of its size. */
const [LETTER_WIDTH, LINE_HEIGHT] = [0.55, 1.2];
/** Fonts differ by about this much. */
export const [NARROW_LETTER_WIDTH, WIDE_LETTER_WIDTH] = [0.45, 0.6];
const MOST_LINES = 10;
const SHARE_LEFT_OF_X = { left: 0, center: 0.5, right: 1 };
const SAME_PLACE = 10;

/** What a player can see of a frame: nothing under a backdrop, and no text off the screen. */
export function visibleIn({ commands }: Frame): DrawCommand[] {
  return commands
    .slice(Math.max(0, commands.findLastIndex(isBackdrop)))
    .filter(
      (one) => one.kind !== "text" || (one.alpha > 0 && one.text.trim() !== "" && isOnScreen(one)),
    );
}

/** Whether any of it lies on the screen. */
export function isOnScreen(command: DrawCommand): boolean {
  if (command.kind !== "text") return reachesScreen(command);
  const { x, y, text } = command;
  if (x >= 0 && x <= WIDTH && y >= 0 && y <= HEIGHT) return true;
  const lines = text.split("\n", MOST_LINES);
  return lines.some(({ length }, line) =>
    reachesScreen(boxOfText(command, { line, from: 0, to: length })),
  );
}

/** Whether a number of the text has its last digit on the screen, in a narrow font at least. */
export function hasNumberInView(command: TextCommand): boolean {
  return numbersIn(command.text).some(({ line, to }) =>
    reachesScreen(boxOfText(command, { line, from: to - 1, to }, NARROW_LETTER_WIDTH)),
  );
}

function reachesScreen({ x, y, width, height }: Box): boolean {
  return x + width > 0 && x < WIDTH && y + height > 0 && y < HEIGHT;
}

/** A student's own picture may have holes, so only ours are known to hide everything. */
function isBackdrop(command: DrawCommand): boolean {
  if (command.kind !== "sprite") return command.kind === "rect";
  return command.x === 0 && command.y === 0 && /^background\d$/.test(command.image);
}

export function placeOf(command: DrawCommand): Point {
  return command.kind === "text" ? command : centreOf(command);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Whether a command is more than a change or a small move of something in the frame before. */
export function hasAppeared(one: DrawCommand, now: DrawCommand[], before: DrawCommand[]): boolean {
  const isAlike = (other: DrawCommand): boolean =>
    other.kind === one.kind && distance(placeOf(other), placeOf(one)) <= SAME_PLACE;
  return now.filter(isAlike).length > before.filter(isAlike).length;
}

/** About where a text lies, or some columns of one of its lines. */
export function boxOfText(
  { text, x, y, size, align }: TextCommand,
  part?: { line: number; from: number; to: number },
  letterWidth: number = LETTER_WIDTH,
): Box {
  const lines = text.split("\n");
  const { line, from, to } = part ?? { line: 0, from: 0, to: lines[0].length };
  const letter = size * letterWidth;
  return {
    x: x + (from - lines[line].length * SHARE_LEFT_OF_X[align]) * letter,
    y: y + (line - (lines.length - 1) / 2) * size * LINE_HEIGHT - size / 2,
    width: (to - from) * letter,
    height: size,
  };
}

export function boxOf(command: DrawCommand): Box {
  return command.kind === "text" ? boxOfText(command) : command;
}

/** The texts on a screen, for a message. */
export function quoteTexts(commands: DrawCommand[]): string {
  const texts = new Set(commands.flatMap((one) => (one.kind === "text" ? [quote(one)] : [])));
  if (texts.size === 0) return "no text at all";
  return [...texts].slice(0, 6).join(", ") + (texts.size > 6 ? " and more" : "");
}

export function quote({ text }: TextCommand): string {
  const line = text.replace(/\s+/g, " ").trim();
  return `"${line.length > 40 ? `${line.slice(0, 40)}...` : line}"`;
}
