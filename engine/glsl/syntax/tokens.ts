import { conflictLineIn, MERGE_CONFLICT } from "../../core/stray-text";
import { limit, LIMITS, mistake } from "../fault";

export interface Token {
  text: string;
  /** The line in the student's file. What a macro makes has the line that used the macro. */
  line: number;
  /** Tells `#define A (x)` from `#define A(x)`. */
  afterSpace: boolean;
  /** The macros that it came out of, which must not expand inside it again. */
  madeBy?: string[];
}

const BLANK = String.raw`[ \t\v\f]+|\\\n|//(?:\\\n|[^\n])*|/\*[^]*?\*/`;
const NUMBER = String.raw`0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*`;
const OPERATOR = String.raw`<<=?|>>=?|\+\+|--|&&|\|\||\^\^|[-+*/%<>=!&|^]=`;
const PIECE = new RegExp(String.raw`(${BLANK})|/\*|${NUMBER}|\w+|${OPERATOR}|[^]`, "gu");
const LONGEST_WORD = 256;

export function isWord(text: string): boolean {
  return /^[A-Za-z_]/.test(text);
}

/** The value of a decimal, octal or hexadecimal int, which wraps at 32 bits. */
export function intValue(text: string): number | undefined {
  if (/^0[0-7]*$/.test(text)) return parseInt(text, 8) | 0;
  return /^(?:[1-9]\d*|0x[\da-f]+)$/i.test(text) ? Number(text) | 0 : undefined;
}

/** The lines that hold code, without their comments. A backslash joins a line to the next. */
export function tokenize(source: string): Token[][] {
  if (source.length > LIMITS.characters) {
    throw limit(1, `This shader is longer than ${LIMITS.characters} characters. Shorten it.`);
  }
  const lines: Token[][] = [[]];
  let line = 1;
  let afterSpace = false;
  const clean = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const conflict = /^<{7}|^>{7}/m.test(clean) && conflictLineIn(clean);
  if (conflict) throw mistake(conflict, MERGE_CONFLICT);
  for (const [text, blank] of clean.matchAll(PIECE)) {
    if (text === "/*") throw mistake(line, "This comment never ends. Close it with `*/`.");
    if (text === "\n") lines.push([]);
    else if (!blank) {
      if (text.length > LONGEST_WORD) {
        throw mistake(line, `A name or number can have ${LONGEST_WORD} characters at most.`);
      }
      lines[lines.length - 1].push({ text, line, afterSpace });
    }
    afterSpace = Boolean(blank);
    line += text.split("\n").length - 1;
  }
  return lines.filter((tokens) => tokens.length > 0);
}
