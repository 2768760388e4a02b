import { forceLinting } from "@codemirror/lint";
import { Annotation, EditorState, Transaction, type StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Location } from "../../engine/core/fault";
import { isCode } from "../../engine/sandbox/pack";
import "../styles/editor.css";
import { useOwned } from "../ui/hooks";
import type { WorkingCopy } from "../work/working-copy";
import { glsl } from "./glsl";
import { LanguageClient } from "./language-client";
import { editing, pointAt } from "./setup";
import { typescript } from "./typescript";

export interface EditorProps {
  work: WorkingCopy;
  path: string;
  /** Each new object is a new request to show that line. */
  jump?: Location & { takesFocus: boolean };
}

const fromElsewhere = Annotation.define<true>();

/** CodeMirror on one file. Each file keeps its own cursor, scroll and undo. */
export function Editor({ work, path, jump }: EditorProps): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const left = useMemo(() => new Map<string, [EditorState, StateEffect<unknown>]>(), [work]);
  const client = useOwned(() => {
    const texts = (): [string, string][] => work.paths.map((one) => [one, work.textOf(one)]);
    return new LanguageClient(() => ({ ...Object.fromEntries(texts()), ...work.pack.given }));
  }, [work]);
  const view = useMemo(() => new EditorView(), []);
  const text = work.textOf(path);

  useLayoutEffect(() => {
    parent.current?.append(view.dom);
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const [state, scroll] = left.get(path) ?? [];
    const extensions = [
      editing(path, work.isGiven(path)),
      isCode(path) ? typescript(path, client) : glsl(path),
      EditorView.updateListener.of(({ docChanged, transactions, state: { doc } }) => {
        const isTyped = docChanged && !transactions.some((one) => one.annotation(fromElsewhere));
        if (isTyped) work.edit(path, doc.toString());
      }),
    ];
    view.setState(state ?? EditorState.create({ doc: text, extensions }));
    view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
    // Its errors may have been mended in another file.
    forceLinting(view);
    return () => void left.set(path, [view.state, view.scrollSnapshot()]);
  }, [work, path]);

  useLayoutEffect(() => {
    const [shown, wanted] = [view.state.doc.toString(), work.textOf(path)];
    if (shown === wanted) return;
    // Undo is for what was typed here. It must not take back a save made somewhere else.
    const annotations = [fromElsewhere.of(true), Transaction.addToHistory.of(false)];
    view.dispatch({ changes: difference(shown, wanted), annotations });
  }, [path, text]);

  useLayoutEffect(() => {
    if (jump?.file !== path) return;
    const line = view.state.doc.line(Math.min(Math.max(jump.line, 1), view.state.doc.lines));
    view.dispatch({
      selection: { anchor: line.to - line.text.trimStart().length },
      effects: [pointAt.of(line.from), EditorView.scrollIntoView(line.from, { y: "center" })],
    });
    if (jump.takesFocus) view.focus();
  }, [jump]);

  return <div class="editor" ref={parent} />;
}

/** The one stretch that differs, so that the cursor stays put when another editor saves. */
function difference(old: string, fresh: string): { from: number; to: number; insert: string } {
  let [from, end] = [0, 0];
  const shorter = Math.min(old.length, fresh.length);
  while (from < shorter && old[from] === fresh[from]) from++;
  while (from + end < shorter && old.at(-1 - end) === fresh.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: fresh.slice(from, fresh.length - end) };
}
