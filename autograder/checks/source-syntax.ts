import { parse } from "@babel/parser";
import type { Node, Program } from "@babel/types";

export interface Token {
  /** The punctuation or keyword itself, "comment", or a class such as "name" or "string". */
  kind: string;
  start: number;
  end: number;
  line: number;
}

export interface Syntax {
  source: string;
  program: Program;
  /** With the comments among them. */
  tokens: Token[];
}

interface BabelToken {
  type: string | { label: string };
  start: number;
  end: number;
  loc: { start: { line: number } };
}

export function parseSource(source: string): Syntax | undefined {
  try {
    const file = parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      tokens: true,
      attachComment: false,
      createParenthesizedExpressions: true,
      allowUndeclaredExports: true,
    });
    const tokens = (file.tokens as BabelToken[]).map(({ type, start, end, loc }) => ({
      kind: typeof type === "string" ? "comment" : type.label,
      start,
      end,
      line: loc.start.line,
    }));
    return { source, program: file.program, tokens };
  } catch {
    return undefined;
  }
}

/** The index of the first token that starts at `offset` or later. */
export function tokenIndexAt(tokens: Token[], offset: number): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tokens[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The comments that stand right before a node, the nearest first. */
export function commentsBefore({ source, tokens }: Syntax, node: Node): string[] {
  const comments = [];
  let index = tokenIndexAt(tokens, node.start ?? 0) - 1;
  for (; tokens[index]?.kind === "comment"; index--) {
    comments.push(source.slice(tokens[index].start, tokens[index].end));
  }
  return comments;
}
