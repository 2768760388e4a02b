import type { Problem } from "../core/fault";
import {
  conflictLineIn,
  CURLY_QUOTE,
  isFromOtherEncoding,
  MERGE_CONFLICT,
  strayCharacterMessage,
} from "../core/stray-text";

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
  [/^\s*(if|while|for)\s+[^(\s]/, "The condition goes in round brackets: if (...) { ... }."],
  [/\s(and|or|not)\s/, 'Write && for "and", || for "or" and ! for "not".'],
];

export function syntaxProblem(file: string, source: string, error: ParseError): Problem {
  const lines = withoutStringsAndComments(source).trimEnd().split("\n");
  const conflict = conflictLineIn(lines.join("\n"));
  if (conflict) return { message: MERGE_CONFLICT, location: { file, line: conflict } };
  const stray = strayCharacterProblem(file, source, error);
  if (stray) return stray;
  const reported = Math.min(error.loc?.line ?? 1, lines.length);
  const isVague = !BY_REASON[error.reasonCode ?? ""];
  const [line, said] = (isVague && earlierCause(lines.slice(0, reported), lines)) || [
    reported,
    explain(error, source, lines[reported - 1]),
  ];
  return { message: `Syntax error: ${said}`, location: { file, line } };
}

function strayCharacterProblem(
  file: string,
  source: string,
  error: ParseError,
): Problem | undefined {
  const [restOfLine] = source.slice(error.pos ?? 0).split("\n", 1);
  const [found = ""] = restOfLine;
  const closing = error.reasonCode === "UnterminatedString" && CURLY_QUOTE.exec(restOfLine)?.[0];
  // A letter of any language can be part of a name, so it is not what is wrong.
  const message = strayCharacterMessage(closing || (/\p{ID_Start}/u.test(found) ? "" : found));
  if (!message) return undefined;
  const problem = { message, location: { file, line: error.loc?.line ?? 1 } };
  const unsure = `${file} is not saved as UTF-8, and cannot be read. Its code may be right.`;
  return isFromOtherEncoding(found) ? { ...problem, unsure } : problem;
}

/** The parser reads past some slips, and stumbles only later, on a line that is right. */
function earlierCause(read: string[], all: string[]): [line: number, said: string] | undefined {
  const elif = read.findIndex((text) => /\belif\b/.test(text));
  if (elif >= 0) return [elif + 1, 'write "else if" for "elif".'];
  const text = all.join("");
  const unclosed = text.split("{").length > text.split("}").length && firstUnclosedBrace(read);
  return unclosed ? [unclosed, "the { on this line seems to have no } to close it."] : undefined;
}

/** Goes by indentation: a block is over once a line stands as far left as the one that opened it. */
function firstUnclosedBrace(lines: string[]): number | undefined {
  const open: { line: number; indent: number }[] = [];
  for (const [index, text] of lines.entries()) {
    const indent = text.search(/\S/);
    const inner = open.at(-1);
    if (indent < 0) continue;
    if (inner && indent < inner.indent + (text[indent] === "}" ? 0 : 1)) return inner.line;
    for (const brace of text.match(/[{}]/g) ?? []) {
      if (brace === "{") open.push({ line: index + 1, indent });
      else open.pop();
    }
  }
  return undefined;
}

function withoutStringsAndComments(source: string): string {
  const pieces = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?/g;
  return source.replace(
    pieces,
    (piece) => (piece[0] === "/" ? "" : '""') + piece.replace(/.+/g, ""),
  );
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
  const wanted = /expected ("[^"]+")/.exec(said)?.[1];
  const habit = BY_HABIT.find(([pattern]) => pattern.test(lineText))?.[1];
  const advice = habit ?? "Look on this line and above it for a missing or extra bracket or comma.";
  return `"${found}" cannot come here${wanted ? `; ${wanted} was expected` : ""}. ${advice}`;
}
