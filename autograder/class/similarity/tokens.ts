import { parse } from "@babel/parser";
import type { Node } from "@babel/types";
import { tokenize, isWord } from "../../../engine/glsl/syntax/tokens";
import { lineOf, walk } from "../../../engine/sandbox/syntax-tree";
import { constantOf, deadStatementsIn } from "./dead-code";

export interface Token {
  text: string;
  line: number;
}

/** Nodes that an edit can add or drop without changing the program. What they hold still counts. */
const WRAPPERS =
  /^(Program|BlockStatement|ExpressionStatement|EmptyStatement|Export\w+Declaration|TS(As|Satisfies|NonNull)Expression|TSTypeAssertion|TSParameterProperty|TSEnum\w+)$/;

const SHADER_WORDS =
  /^(if|else|for|return|discard|uniform|varying|attribute|void|float|int|bool|[bi]?(vec|mat)\d|gl_\w+)$/;

/**
 * The shape of the code: its syntax tree without names, values, types, comments, layout or
 * statements that cannot matter. A file that cannot be parsed has none.
 */
export function tokensOf(source: string, { keepsDeadCode = false } = {}): Token[] {
  const tokens: Token[] = [];
  try {
    const { program } = parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      errorRecovery: true,
      attachComment: false,
    });
    const skipped = keepsDeadCode ? new Set<Node>() : deadStatementsIn(program);
    walk(program, (node) => {
      if (skipped.has(node)) return false;
      if (node.type === "IfStatement" && constantOf(node.test) !== undefined) {
        skipped.add(node.test);
        return true;
      }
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

/** A shader's words and signs, without names. Its numbers stay. One that cannot be read has none. */
export function shaderTokensOf(source: string): Token[] {
  try {
    return tokenize(source)
      .flat()
      .filter(({ text }) => !/^([{}]|const|(low|medium|high)p)$/.test(text))
      .map(({ text, line }) => {
        if (isWord(text)) return { text: SHADER_WORDS.test(text) ? text : "name", line };
        return { text: /\d/.test(text) ? String(Number(text)) : text, line };
      });
  } catch {
    return [];
  }
}

function shapeOf(node: Node): string {
  return "operator" in node ? node.type + node.operator.replace(/(?<=[=!]=)=/, "") : node.type;
}
