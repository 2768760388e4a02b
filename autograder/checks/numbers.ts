import type { Box, TextCommand } from "../../engine/core/frame";
import { LETTER_WIDTH, LINE_HEIGHT, SHARE_LEFT_OF_ANCHOR } from "../../engine/core/text-box";

/** Some columns of one line of a text. */
export interface TextSpan {
  line: number;
  from: number;
  to: number;
}

/** A number inside a text. Its span takes in the words before it. */
export interface WrittenNumber extends TextSpan {
  /** A clock, such as "1:05", is read as minutes and seconds. */
  value: number;
  /** The fields of a clock, or else the one number, without its sign. */
  fields: number[];
  /** The words that go with it, in lower case: "final score". */
  label: string;
  /** Its place among the text's numbers. */
  index: number;
  /** The column at which the number itself begins. */
  digitsFrom: number;
}

/** "1:05", "1m 5s", "1,050" or "-3.5". A hyphen straight after a word is no minus, and "P1: 20" no clock. */
const NUMBER =
  /(?<minus>(?<![\p{L}\d-])-)?(?:(?<clock>\d+(?:(?: : \d\d|:\d{1,3})(?!\d))+(?:\.\d+)?|\d+ ?m(?:in)? ?\d+(?= ?s))|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)/gu;
const MAX_CHARACTERS = 300;

export function numbersIn(text: string): WrittenNumber[] {
  const found: WrittenNumber[] = [];
  const lines = text.slice(0, MAX_CHARACTERS).split("\n");
  lines.forEach((words, line) => {
    const matches = [...words.matchAll(NUMBER)];
    const heading = line > 0 && !/\d/.test(lines[line - 1]) ? lines[line - 1] : "";
    let free = 0;
    matches.forEach(({ 0: digits, index: digitsFrom, groups }, at) => {
      const before = words.slice(free, digitsFrom);
      const to = digitsFrom + digits.length;
      const after = words.slice(to, matches[at + 1]?.index);
      const label = labelOf(before) || labelOf(heading) || labelOf(after);
      const from = free + (/\S(?!.* {2})/.exec(before)?.index ?? before.length);
      const fields = (groups?.clock?.split(/[^\d.]+/) ?? [digits.replace(/[-,]/g, "")]).map(Number);
      const value = groups?.minus ? 0 - clockValue(fields) : clockValue(fields);
      found.push({ value, fields, label, index: found.length, line, from, digitsFrom, to });
      free = to;
    });
  });
  return found.filter(({ value }) => Number.isFinite(value));
}

/** Each field is worth 60 of the next. */
export function clockValue(fields: number[]): number {
  return fields.reduce((sum, field) => sum * 60 + field, 0);
}

/** About where a span lies. `letterWidth` is a share of the font's size. */
export function boxOfSpan(
  { text, x, y, size, align }: TextCommand,
  { line, from, to }: TextSpan,
  letterWidth: number = LETTER_WIDTH,
): Box {
  const lines = text.split("\n");
  const letter = size * letterWidth;
  return {
    x: x + (from - lines[line].length * SHARE_LEFT_OF_ANCHOR[align]) * letter,
    y: y + (line - (lines.length - 1) / 2) * size * LINE_HEIGHT - size / 2,
    width: (to - from) * letter,
    height: size,
  };
}

/** The number alone, where it stands in the text: its label may be in view while it is not. */
export function digitsOf(command: TextCommand, number: WrittenNumber): TextCommand {
  const { line, digitsFrom: from, to } = number;
  const { x, y, height } = boxOfSpan(command, { line, from, to });
  const text = command.text.split("\n")[line].slice(from, to);
  return { ...command, text, align: "left", x, y: y + height / 2 };
}

function labelOf(words: string): string {
  return (words.toLowerCase().match(/\p{L}+/gu) ?? []).slice(-2).join(" ");
}
