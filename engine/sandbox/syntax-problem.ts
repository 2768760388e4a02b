import type { Problem } from "../core/fault";

/** An error of Babel's, or of sucrase's, which has no `reasonCode`. */
export interface ParseError {
  message: string;
  reasonCode?: string;
  pos?: number;
  loc?: { line: number; column: number };
}

const BY_REASON: Record<string, string> = {
  UnterminatedString: "a string starts on this line and has no closing quote.",
  UnterminatedTemplate: "a string starts with ` here and has no closing `.",
  UnterminatedComment: "a comment starts with /* here and has no closing */.",
  UnterminatedRegExp: "there is a / here that is neither a division nor a comment.",
  IllegalReturn: "this return is outside any function. Look for an extra } above it.",
};

/** Habits from Python, which the original courses teach in. */
const BY_HABIT: [RegExp, string][] = [
  [/^\s*#(?![a-z_]\w*\s*[=:;(])/i, "Comments start with //, not #."],
  [/^\s*def\s/, 'There is no "def": a method is written name(parameters) { ... }.'],
  [/\belif\b/, 'Write "else if" for "elif".'],
  [/^\s*(if|while|for)\s+[^(\s]/, "The condition goes in round brackets: if (...) { ... }."],
  [/\s(and|or|not)\s/, 'Write && for "and", || for "or" and ! for "not".'],
];

export function syntaxProblem(file: string, source: string, error: ParseError): Problem {
  const lines = source.trimEnd().split("\n");
  const line = Math.min(error.loc?.line ?? 1, lines.length);
  const message = `Syntax error: ${explain(error, source, lines[line - 1])}`;
  return { message, location: { file, line } };
}

function explain(error: ParseError, source: string, lineText: string): string {
  const known = BY_REASON[error.reasonCode ?? ""];
  if (known) return known;
  const said = error.message.replace(/\.? \(\d+:\d+\)$/, "");
  if (!/^(Unexpected (token|character|keyword|reserved)|Missing semicolon)/.test(said)) {
    return `${said}.`;
  }
  const found = /^\s*([\w$]+|\S)/u.exec(source.slice(error.pos ?? 0))?.[1];
  if (!found) return "the file ends while a bracket is still open. Look for a missing } or ).";
  if (/[“”‘’]/.test(found)) return `${found} is a curly quote. Type a straight one: ".`;
  const wanted = /expected ("[^"]+")/.exec(said)?.[1];
  const habit = BY_HABIT.find(([pattern]) => pattern.test(lineText.replace(/\/\/.*/, "")))?.[1];
  const advice = habit ?? "Look on this line and above it for a missing or extra bracket or comma.";
  return `"${found}" cannot come here${wanted ? `; ${wanted} was expected` : ""}. ${advice}`;
}
