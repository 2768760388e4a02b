import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import { linter } from "@codemirror/lint";
import type { Extension, Transaction } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import type { LanguageClient } from "./language-client";
import type { Explanation } from "./language-service";
import { element, prose } from "./prose";

/** TypeScript's kinds of name that CodeMirror knows by another word. */
const KINDS: Record<string, string> = {
  const: "constant",
  let: "variable",
  var: "variable",
  parameter: "variable",
  alias: "variable",
  getter: "property",
  string: "text",
};

/** Highlighting, errors, completion and hover docs for one of the student's code files. */
export function typescript(path: string, client: LanguageClient): Extension {
  const complete: CompletionSource = async (context) => {
    const { pos, explicit } = context;
    const word = context.matchBefore(/[\w$]*/);
    const from = word?.from ?? pos;
    const isWanted =
      explicit || /^\D/.test(word?.text ?? "") || context.matchBefore(/[\w$)\]]\??\.$/);
    const found = isWanted && (await client.ask("completions", path, pos));
    if (!found) return null;
    const isInString = found.some(({ kind }) => kind === "string");
    return {
      from: isInString ? (context.matchBefore(/[^"'`]*/)?.from ?? from) : from,
      validFor: /^[\w$]*$/,
      options: found.map(({ label, kind, rank }) => ({
        label,
        type: KINDS[kind] ?? kind,
        boost: -parseInt(rank) || 0,
        info: async () => {
          const detail = await client.ask("completionDetail", path, pos, label);
          return detail && !isInString ? render(detail) : null;
        },
      })),
    };
  };
  const hover = hoverTooltip(async (_, pos) => {
    const info = await client.ask("hover", path, pos);
    if (!info) return null;
    return { pos: info.from, end: info.to, create: () => ({ dom: render(info) }) };
  });
  return [
    javascript({ typescript: true }),
    // With nothing selected, Enter stays a new line until an arrow has chosen from the list.
    autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
    hover,
    keymap.of([{ key: "F1", run: explainAtCursor }]),
    EditorView.domEventObservers({
      keydown: ({ key }, view) =>
        key === "Escape" && view.dispatch({ effects: closeHoverTooltips }),
    }),
    linter(
      async ({ state }) => {
        const errors = (await client.ask("errors", path)) ?? [];
        const inFile = errors.filter(({ to }) => to <= state.doc.length);
        return inFile.map((error) => ({ ...error, severity: "error" }));
      },
      { delay: 400 },
    ),
  ];
}

/** Hovering, for the keyboard. */
function explainAtCursor(view: EditorView): boolean {
  const until = ({ docChanged, selection }: Transaction): boolean => docChanged || !!selection;
  activateHover(view, view.state.selection.main.head, 1, { until });
  return true;
}

function render({ signature, docs }: Explanation): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "explanation" });
  box.append(element("code", signature));
  if (docs) box.append(prose(docs));
  return box;
}
