import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { lineOf, walk } from "../../../engine/sandbox/syntax-tree";

export interface Token {
  text: string;
  line: number;
}

/** Nodes that an edit can add or drop without changing the program. What they hold still counts. */
const WRAPPERS =
  /^(Program|BlockStatement|ExpressionStatement|EmptyStatement|Export\w+Declaration|TS(As|Satisfies|NonNull)Expression|TSTypeAssertion|TSParameterProperty|TSEnum\w+)$/;

/**
 * The shape of the code: its syntax tree without names, values, types, comments or layout.
 * A file that cannot be parsed has none.
 */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  try {
    const { program } = parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      errorRecovery: true,
      attachComment: false,
    });
    walk(program, (node) => {
      if (WRAPPERS.test(node.type)) return true;
      if (/^(TS|Import|Export)/.test(node.type)) return false;
      tokens.push({ text: shapeOf(node), line: lineOf(node) });
      return true;
    });
  } catch {
    return [];
  }
  return tokens;
}

function shapeOf(node: Node): string {
  return "operator" in node ? node.type + node.operator.replace(/(?<=[=!]=)=/, "") : node.type;
}
