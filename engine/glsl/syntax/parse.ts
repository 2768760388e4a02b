import type { Program } from "@shaderfrog/glsl-parser/ast";
import { parser } from "@shaderfrog/glsl-parser/index.js";
import { limit, mistake } from "../fault";
import { findUnpairedBracket } from "./brackets";
import { blameMacro, explain } from "./explain";
import { isWord, type Token } from "./tokens";
import { spellForParser } from "./words";

/** The parser gets one token to a line, so a node's line number is the place of its token. */
export function parse(tokens: Token[]): Program["program"] {
  if (tokens.length === 0) return [];
  const words = tokens.map(spellForParser);
  const unpaired = findUnpairedBracket(tokens);
  refuseWhatBreaksTheParser(tokens);
  const result = parseWords(words);
  if (typeof result !== "number") return result;

  const retried = parseWords(withoutLoops(words));
  const found = explain(tokens, typeof retried === "number" ? retried : result);
  const fault = unpaired ? mistake(Math.min(unpaired.line, found.line), unpaired.message) : found;
  throw blameMacro(tokens, fault.line) ?? fault;
}

/** These are never valid, and some of them make the parser throw an error of its own. */
function refuseWhatBreaksTheParser(tokens: Token[]): void {
  for (const [at, { text, line }] of tokens.entries()) {
    if (text === "[" && tokens[at + 1]?.text === "]") {
      const advice = "An array always has its size in them, as in `float values[3]`, or an index.";
      throw mistake(line, `These square brackets are empty. ${advice}`);
    }
    if (text === "]" && tokens[at + 1]?.text === "(") {
      throw mistake(line, "GLSL ES 1.00 cannot make a whole array. Set each element by itself.");
    }
    if (text === "." && isWord(tokens[at + 1]?.text ?? "") && tokens[at + 2]?.text === "(") {
      const advice = "Call a function by its name alone, as in `sin(x)` or `length(v)`.";
      throw mistake(line, `GLSL has no methods and no \`Math\`. ${advice}`);
    }
  }
}

/** The tree, or the index of the word at which the parser gave up. */
function parseWords(words: string[]): Program["program"] | number {
  // Even when told to be quiet, it prints its tree for a size such as `[N + 1]`.
  const { warn } = console;
  console.warn = (): void => {};
  try {
    return parser.parse(`${words.join("\n")}\n`, { quiet: true, includeLocation: true }).program;
  } catch (error) {
    const stop = (error as { location?: { start: { line: number } } }).location?.start.line;
    if (stop !== undefined) return stop - 1;
    // The parser recurses on chains that have no brackets to count, such as `- - - - x`.
    if (!(error instanceof Error) || !/call stack|recursion/i.test(error.message)) throw error;
    throw limit(1, "Too much is chained together in this shader.");
  } finally {
    console.warn = warn;
  }
}

/** The parser blames a loop's first word for any error inside it. In an `if` it finds the place. */
function withoutLoops(words: string[]): string[] {
  const openIsHeader: boolean[] = [];
  return words.map((word, index) => {
    if (word === "for" && words[index + 1] === "(") return "if (true)";
    if (word === "(") openIsHeader.push(words[index - 1] === "for");
    if (word === "(" && openIsHeader.at(-1)) return "{";
    return word === ")" && openIsHeader.pop() ? "; } else" : word;
  });
}
