import { limit, LIMITS, mistake } from "../fault";
import type { Macros } from "./macros";
import { intValue, isWord, type Token } from "./tokens";

type Operators = Record<string, (left: number, right: number) => number | boolean>;

/** The loosest first. */
const LEVELS: Operators[] = [
  { "||": (a, b) => a !== 0 || b !== 0 },
  { "&&": (a, b) => a !== 0 && b !== 0 },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "<<": (a, b) => a << b, ">>": (a, b) => a >> b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": Math.imul, "/": (a, b) => a / b, "%": (a, b) => a % b },
];

const PREFIXES = new Map<string, (value: number) => number>([
  ["+", (value) => value],
  ["-", (value) => -value | 0],
  ["~", (value) => ~value],
  ["!", (value) => Number(value === 0)],
]);

/** Whether what follows an `#if` or `#elif` holds. */
export function conditionHolds(tokens: Token[], macros: Macros, line: number): boolean {
  const waiting = macros
    .expand(answerDefined(tokens, macros))
    .map(({ text }) => text)
    .reverse();
  const malformed = (): Error =>
    mistake(line, "`#if` needs a condition made of whole numbers, as in `#if WAVES > 2`.");

  // The side of `&&` or `||` that does not count may name macros that do not exist.
  function operand(counts: boolean, depth: number): number {
    if (depth > LIMITS.nesting) throw limit(line, "This condition is nested too deeply.");
    const text = waiting.pop() ?? "";
    const prefix = PREFIXES.get(text);
    if (prefix) return prefix(operand(counts, depth + 1));
    if (text === "(") {
      const inner = operation(0, counts, depth + 1);
      if (waiting.pop() !== ")") throw malformed();
      return inner;
    }
    if (isWord(text) && counts) {
      throw mistake(line, `\`${text}\` has no \`#define\`. To ask if it has, use \`#ifdef\`.`);
    }
    const value = isWord(text) ? 0 : intValue(text);
    if (value === undefined) throw malformed();
    return value;
  }

  function operation(level: number, counts: boolean, depth: number): number {
    if (level === LEVELS.length) return operand(counts, depth);
    let left = operation(level + 1, counts, depth);
    while (Object.hasOwn(LEVELS[level], waiting.at(-1) ?? "")) {
      const operator = waiting.pop() as string;
      const settled = operator === (left === 0 ? "&&" : "||");
      const right = operation(level + 1, counts && !settled, depth);
      if (counts && right === 0 && (operator === "/" || operator === "%")) {
        throw mistake(line, "This condition divides by zero.");
      }
      left = Number(LEVELS[level][operator](left, right)) | 0;
    }
    return left;
  }

  const value = operation(0, true, 0);
  if (waiting.length > 0) throw malformed();
  return value !== 0;
}

function answerDefined(tokens: Token[], macros: Macros): Token[] {
  const answered = [];
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.text !== "defined") {
      answered.push(token);
      continue;
    }
    const bracketed = tokens[index + 1]?.text === "(";
    const name = tokens[index + (bracketed ? 2 : 1)]?.text ?? "";
    index += bracketed ? 3 : 1;
    if (!isWord(name) || (bracketed && tokens[index]?.text !== ")")) {
      throw mistake(token.line, "`defined` needs one name, as in `defined(WAVES)`.");
    }
    answered.push({ ...token, text: macros.has(name) ? "1" : "0" });
  }
  return answered;
}
