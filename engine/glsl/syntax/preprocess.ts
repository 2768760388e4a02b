import { didYouMean } from "../../core/suggest";
import { printable } from "../../core/text";
import { limit, LIMITS, mistake } from "../fault";
import { conditionHolds } from "./condition";
import { Macros } from "./macros";
import { isWord, type Token, tokenize } from "./tokens";

interface Conditional {
  line: number;
  /** "over" once a branch has been taken, and inside code that is itself skipped. */
  state: "taking" | "seeking" | "over";
  hasElse: boolean;
}

const CONDITIONALS = ["if", "ifdef", "ifndef", "elif", "else", "endif"];
const DIRECTIVES = ["define", "undef", "version", "extension", "error", "pragma", "line"];

/** The tokens that are left when every `#` line has been obeyed. */
export function preprocess(source: string): Token[] {
  const macros = new Macros();
  const open: Conditional[] = [];
  const output: Token[] = [];
  // A macro's arguments may span lines, so code is expanded a stretch at a time.
  let stretch: Token[][] = [];
  const flush = (): void => {
    for (const token of macros.expand(stretch.flat())) {
      if (output.push(token) > LIMITS.tokens) {
        throw limit(token.line, `This shader has more than ${LIMITS.tokens} words and symbols.`);
      }
    }
    stretch = [];
  };

  tokenize(source).forEach((tokens, index) => {
    if (tokens[0].text !== "#") {
      if (isTaking(open)) stretch.push(tokens);
      return;
    }
    flush();
    const [, name, ...rest] = tokens;
    if (!name) return;
    if (CONDITIONALS.includes(name.text)) branch(name, rest, { open, macros });
    else if (isTaking(open)) obey(name, rest, { macros, isFirst: index === 0 });
  });
  flush();
  if (open[0]) throw mistake(open[0].line, "This `#if` is never closed. Add an `#endif`.");
  return output;
}

function isTaking(open: Conditional[]): boolean {
  return (open.at(-1)?.state ?? "taking") === "taking";
}

function branch(
  directive: Token,
  rest: Token[],
  { open, macros }: { open: Conditional[]; macros: Macros },
): void {
  const { text, line } = directive;
  const choose = (): Conditional["state"] => {
    const holds = text.endsWith("def")
      ? macros.has(onlyName(directive, rest).text) === (text === "ifdef")
      : text === "else" || conditionHolds(rest, macros, line);
    return holds ? "taking" : "seeking";
  };
  if (text.startsWith("if")) {
    open.push({ line, state: isTaking(open) ? choose() : "over", hasElse: false });
    return;
  }
  const current = open.at(-1);
  if (!current) throw mistake(line, `This \`#${text}\` has no \`#if\` before it.`);
  if (text !== "elif" && rest.length > 0) {
    throw mistake(line, `Nothing may follow \`#${text}\` on its line.`);
  }
  if (text === "endif") {
    open.pop();
    return;
  }
  if (current.hasElse) throw mistake(line, `\`#${text}\` cannot come after \`#else\`.`);
  current.hasElse = text === "else";
  current.state = current.state === "seeking" ? choose() : "over";
}

function obey(
  directive: Token,
  rest: Token[],
  { macros, isFirst }: { macros: Macros; isFirst: boolean },
): void {
  const { text, line } = directive;
  const words = printable(rest.map((token) => token.text).join(" ")).slice(0, 200);
  switch (text) {
    case "define":
      return macros.define(onlyName(directive, rest.slice(0, 1)), rest.slice(1));
    case "undef":
      return macros.undefine(onlyName(directive, rest));
    case "version":
      if (!isFirst) throw mistake(line, "`#version` must come before everything else.");
      if (words === "100") return;
      throw (words === "300 es" ? limit : mistake)(
        line,
        "Shaders here are written in GLSL ES 1.00. Remove the `#version` line.",
      );
    case "extension":
      if (!/^\w+ : (require|enable|warn|disable)$/.test(words)) {
        throw mistake(line, "`#extension` is written like this: `#extension name : enable`.");
      }
      if (words.endsWith("require")) throw limit(line, "Extensions are not supported.");
      return;
    case "error":
      throw mistake(line, `The shader stops itself here with \`#error ${words}\`.`);
    // Messages give the line that the student sees, so `#line` has no say.
    case "line":
    case "pragma":
      return;
    default: {
      const guess = didYouMean(text, [...DIRECTIVES, ...CONDITIONALS]);
      throw mistake(line, `GLSL has no \`#${printable(text)}\`.${guess}`);
    }
  }
}

function onlyName({ text, line }: Token, rest: Token[]): Token {
  if (rest.length === 1 && isWord(rest[0].text)) return rest[0];
  throw mistake(line, `\`#${text}\` needs one name after it.`);
}
