import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  moveCompletionSelection,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, type Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { annotationField } from "./annotate";
import { hangingIndent } from "./hanging-indent";

/** The colours are the page's, in editor.css. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.self, tags.meta], class: "code-keyword" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: [tags.number, tags.bool, tags.null, tags.atom], class: "code-number" },
  { tag: [tags.typeName, tags.className], class: "code-type" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.definition(tags.propertyName),
      tags.standard(tags.variableName),
    ],
    class: "code-function",
  },
  { tag: tags.comment, class: "code-comment" },
]);

/** Marks the line that starts at this place, until the next edit or null. */
export const pointAt = StateEffect.define<number | null>();

const pointedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) => {
    const at = effects.find((effect) => effect.is(pointAt))?.value as number | null | undefined;
    if (at === null) return Decoration.none;
    if (at !== undefined) return Decoration.set(Decoration.line({ class: "pointed" }).range(at));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A click on a line's number, or F9, asks when that line ran. */
export function askingAboutLines(ask: (line: number) => void): Extension {
  const askAt = (view: EditorView, at: number): boolean => {
    ask(view.state.doc.lineAt(at).number);
    return true;
  };
  return [
    lineNumbers({ domEventHandlers: { click: (view, { from }) => askAt(view, from) } }),
    keymap.of([{ key: "F9", run: (view) => askAt(view, view.state.selection.main.head) }]),
    EditorView.editorAttributes.of({ class: "askable" }),
  ];
}

function acceptChosenOrFirst(view: EditorView): boolean {
  return acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
}

/** What every file's editor has, whatever its language. */
export function editing(path: string, isReadOnly: boolean): Extension {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(HIGHLIGHTS),
    pointedLine,
    annotationField,
    EditorState.readOnly.of(isReadOnly),
    EditorState.tabSize.of(2),
    EditorView.lineWrapping,
    hangingIndent,
    EditorView.contentAttributes.of({
      tabindex: "0",
      "aria-label": `${path}. Escape and then Tab moves on.`,
    }),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...lintKeymap,
      { key: "Tab", run: acceptChosenOrFirst },
      indentWithTab,
    ]),
  ];
}
