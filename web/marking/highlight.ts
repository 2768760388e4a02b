import { typescriptLanguage } from "@codemirror/lang-javascript";
import { StreamLanguage } from "@codemirror/language";
import { shader } from "@codemirror/legacy-modes/mode/clike";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { printable } from "../../engine/core/text";
import { isCode } from "../../engine/sandbox/pack";

export interface Token {
  text: string;
  classes: string;
}

/** The colours are the editor's, in editor.css. */
const HIGHLIGHTS = tagHighlighter([
  { tag: [tags.keyword, tags.meta], class: "code-keyword" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: [tags.number, tags.bool], class: "code-number" },
  { tag: [tags.typeName, tags.className], class: "code-type" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    class: "code-function",
  },
  { tag: tags.comment, class: "code-comment" },
]);

/** Colouring a longer file would hold up the next student. */
const MAX_COLOURED_LENGTH = 60_000;

/** The tokens of each line, in the editor's colours. */
export function highlight(path: string, code: string): Token[][] {
  const text = printable(code);
  if (text.length > MAX_COLOURED_LENGTH)
    return text.split("\n").map((line) => [{ text: line, classes: "code-plain" }]);
  const { parser } = isCode(path) ? typescriptLanguage : StreamLanguage.define(shader);
  const lines: Token[][] = [[]];
  const add = (piece: string, classes: string): unknown =>
    lines.at(-1)!.push({ text: piece, classes });
  highlightCode(text, parser.parse(text), HIGHLIGHTS, add, () => lines.push([]));
  return lines;
}
