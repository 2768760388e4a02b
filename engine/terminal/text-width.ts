// Text as a terminal measures it: in cells, of which a character takes none, one or two.
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { printable } from "../core/text";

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
      return wrapAnsi(line, room, { hard: true })
        .split("\n")
        .map((part) => indent + part);
    });
}

/** Anyone's text on one line of at most `width` cells, ending in dots if it was cut. */
export function shorten(text: string, width: number): string {
  const line = oneLine(text);
  if (widthOf(line) <= width) return line;
  if (width < 5) return "...".slice(0, Math.max(0, width));
  const cutAnywhere = { hard: true, wordWrap: false, trim: false };
  return `${wrapAnsi(line, Math.floor(width) - 3, cutAnywhere).split("\n")[0]}...`;
}

export function oneLine(text: string): string {
  return printable(text).replaceAll("\n", " ");
}

const graphemes = new Intl.Segmenter();

export function characters(text: string): string[] {
  if (isNarrow(text)) return [...text];
  return Array.from(graphemes.segment(text), ({ segment }) => segment);
}
