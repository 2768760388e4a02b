import type { Box, Point, TextCommand } from "../../core/frame";
import { LINE_HEIGHT, SHARE_LEFT_OF_ANCHOR, textBox } from "../../core/text-box";
import { clamp } from "../color";
import { widthOf, wrap } from "../text-width";
import { centreOf, topRow, type Viewport } from "./viewport";

/** One line of a text, in cells of the terminal. */
export interface PlacedLine extends Box {
  text: string;
  command: TextCommand;
}

interface Line extends PlacedLine {
  /** Where the line's middle is in the game. */
  middle: Point;
}

const MAX_TEXTS = 200;
const MAX_CHARACTERS = 2000;

/**
 * A letter takes a whole cell however small its font, so texts that are apart in the game can
 * meet here. This moves them the least that keeps them whole, apart and in their order.
 */
export function layOutTexts(texts: TextCommand[], viewport: Viewport): PlacedLine[] {
  const { area } = viewport;
  const shown = texts.filter((text) => isOnScreen(text, viewport)).slice(-MAX_TEXTS);
  const lines = shown
    .filter((text, index) => !shown.slice(index + 1).some((later) => isShadow(text, later)))
    .flatMap((text) => linesOf(text, viewport))
    .slice(-MAX_TEXTS)
    .sort((one, other) => one.middle.y - other.middle.y);
  for (const row of sideBySide(lines)) spreadAcross(row, area);
  spreadDown(lines, area);
  return lines.filter((line) => line.y >= area.y);
}

function isOnScreen(text: TextCommand, { picture, scale }: Viewport): boolean {
  const { x, y, width, height } = textBox(text);
  const [right, bottom] = [picture.width / scale, (picture.height * 2) / scale];
  return x + width > 0 && y + height > 0 && x < right && y < bottom;
}

function isShadow(text: TextCommand, of: TextCommand): boolean {
  return text.text === of.text && Math.hypot(text.x - of.x, text.y - of.y) < text.size / 3;
}

function linesOf(command: TextCommand, { picture, area, scale }: Viewport): Line[] {
  const rows = wrap(command.text.slice(0, MAX_CHARACTERS), area.width);
  const top = topRow(command.y * scale, rows.length);
  const { x: centre } = centreOf(textBox(command));
  return rows.flatMap((row, index) => {
    const text = row.trim();
    if (text === "") return [];
    const width = widthOf(text);
    const indent = row.length - row.trimStart().length;
    const left = command.x * scale - widthOf(row) * SHARE_LEFT_OF_ANCHOR[command.align] + indent;
    const x = clamp(picture.x + Math.round(left), area.x, area.x + area.width - width);
    const y = clamp(picture.y + top + index, picture.y, picture.y + picture.height - 1);
    const down = (index - (rows.length - 1) / 2) * command.size * LINE_HEIGHT;
    return [{ text, command, x, y, width, height: 1, middle: { x: centre, y: command.y + down } }];
  });
}

/** Groups the lines that stand next to each other in the game, each group from left to right. */
function sideBySide(lines: Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const first = group?.[0];
    const level = first && line.middle.y - first.middle.y < line.command.size / 2;
    if (group && level && first.y === line.y) group.push(line);
    else groups.push([line]);
  }
  return groups.map((group) => group.sort((one, other) => one.middle.x - other.middle.x));
}

function spreadAcross(row: Line[], area: Box): void {
  if (row.reduce((sum, line) => sum + line.width + 1, -1) > area.width) return;
  const pushRight = (): void => {
    row.reduce((free, line) => (line.x = Math.max(line.x, free)) + line.width + 1, area.x);
  };
  const pushLeft = (end: number): void => {
    row.reduceRight((free, line) => (line.x = Math.min(line.x, free - line.width)) - 1, end);
  };
  // Halfway to where pushing right would put them, and the rest of the way left: both give way.
  const wanted = row.map((line) => line.x);
  pushRight();
  row.forEach((line, index) => (line.x = Math.ceil((line.x + wanted[index]) / 2)));
  pushLeft(area.x + area.width);
  pushRight();
}

function spreadDown(lines: Line[], area: Box): void {
  const meet = (one: Line, other: Line): boolean =>
    one.x <= other.x + other.width && other.x <= one.x + one.width;
  lines.forEach((line, index) => {
    for (const above of lines.slice(0, index)) {
      if (meet(line, above)) line.y = Math.max(line.y, above.y + 1);
    }
  });
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index];
    line.y = Math.min(line.y, area.y + area.height - 1);
    for (const below of lines.slice(index + 1)) {
      if (meet(line, below)) line.y = Math.min(line.y, below.y - 1);
    }
  }
}
