import { findDocFaults } from "./doc-comments";
import type { StyleProblem } from "./problem";
import { parseSource } from "../checks/source-syntax";
import { findWhitespaceFaults } from "./whitespace";

export type { StyleProblem } from "./problem";

/** In line order. A file with a syntax error has none: that error is reported elsewhere. */
export function findStyleProblems(file: string, source: string): StyleProblem[] {
  const syntax = parseSource(source);
  if (!syntax) return [];
  return [...findDocFaults(syntax), ...findWhitespaceFaults(syntax)]
    .sort((first, second) => first.line - second.line)
    .map(({ rule, message, line }) => ({ rule, message, location: { file, line } }));
}
