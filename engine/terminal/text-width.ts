// Text as a terminal measures it: in cells, of which a character takes none, one or two.
import stringWidth from "string-width";
import { printable, wrapLine } from "../core/text";

const ONE_CELL_EACH = /^[ -~\u2190-\u2193\u2500-\u259f·…]*$/;

/** Whether every terminal agrees that each character of `text` takes one cell. */
export function isNarrow(text: string): boolean {
  return ONE_CELL_EACH.test(text);
}

export function widthOf(text: string): number {
  if (isNarrow(text)) return text.length;
  return characters(text).reduce((sum, character) => sum + Math.min(2, stringWidth(character)), 0);
}

/** Anyone's text as lines of at most `width` cells. */
export function wrap(text: string, width: number): string[] {
  return printable(text)
    .split("\n")
    .flatMap((line) => {
      if (widthOf(line) <= width) return [line];
      const indent = " ".repeat(Math.min(line.length - line.trimStart().length, width >> 1));
      const room = Math.max(2, width - indent.length);
      return wrapLine(line.trim(), room, widthOf)
        .flatMap((part) => chop(part.trim(), room))
        .map((part) => indent + part);
    });
}

/** Cuts a word that is longer than a line. */
function chop(word: string, width: number): string[] {
  const pieces = [""];
  let room = width;
  for (const character of characters(word)) {
    if (widthOf(character) > room) {
      pieces.push("");
      room = width;
    }
    pieces[pieces.length - 1] += character;
    room -= widthOf(character);
  }
  return pieces;
}

/** Anyone's text on one line of at most `width` cells, ending in dots if it was cut. */
export function shorten(text: string, width: number): string {
  const line = oneLine(text);
  if (widthOf(line) <= width) return line;
  let [kept, room] = ["", width - 3];
  for (const character of characters(line)) {
    if ((room -= widthOf(character)) < 0) break;
    kept += character;
  }
  return `${kept}...`.slice(0, width < 3 ? Math.max(0, width) : undefined);
}

export function oneLine(text: string): string {
  return printable(text).replaceAll("\n", " ");
}

const graphemes = new Intl.Segmenter();

export function characters(text: string): string[] {
  if (isNarrow(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}
