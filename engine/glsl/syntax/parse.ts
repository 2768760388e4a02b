import type { Program } from "@shaderfrog/glsl-parser/ast";
import { parser } from "@shaderfrog/glsl-parser/index.js";
import { limit, mistake } from "../fault";
import { findUnpairedBracket } from "./brackets";
import { blameMacro, explain } from "./explain";
import type { Token } from "./tokens";
import { spellForParser } from "./words";

/** The parser gets one token to a line, so a node's line number is the place of its token. */
export function parse(tokens: Token[]): Program["program"] {
  if (tokens.length === 0) return [];
  const words = tokens.map(spellForParser);
  const unpaired = findUnpairedBracket(tokens);
  const result = parseWords(words);
  if (typeof result !== "number") return result;

  const retried = parseWords(withoutLoops(words));
  const found = explain(tokens, typeof retried === "number" ? retried : result);
  const fault = unpaired ? mistake(Math.min(unpaired.line, found.line), unpaired.message) : found;
  throw blameMacro(tokens, fault.line) ?? fault;
}

/** The tree, or the index of the word at which the parser gave up. */
function parseWords(words: string[]): Program["program"] | number {
  try {
    return parser.parse(`${words.join("\n")}\n`, { quiet: true, includeLocation: true }).program;
  } catch (error) {
    const stop = (error as { location?: { start: { line: number } } }).location?.start.line;
    if (stop !== undefined) return stop - 1;
    // The parser recurses on chains that have no brackets to count, such as `- - - - x`.
    if (!(error instanceof Error) || !/call stack|recursion/i.test(error.message)) throw error;
    throw limit(1, "Too much is chained together in this shader.");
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
