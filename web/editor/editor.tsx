import { forceLinting } from "@codemirror/lint";
import { Annotation, EditorState, Transaction, type StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Location } from "../../engine/core/fault";
import { isCode } from "../../engine/sandbox/pack";
import "../styles/editor.css";
import type { WorkingCopy } from "../work/working-copy";
import { annotate } from "./annotate";
import type { Annotations } from "../../engine/debugger/annotations";
import { glsl } from "./glsl";
import type { LanguageClient } from "./language-client";
import { askingAboutLines, editing, pointAt } from "./setup";
import { typescript } from "./typescript";

export interface EditorProps {
  work: WorkingCopy;
  client: LanguageClient;
  path: string;
  /** Each new object is a new request to show that line. */
  jump?: Location & { takesFocus: boolean };
  /** Of a run of the saved files. */
  annotations?: Annotations;
  onAskLine: (location: Location) => void;
}

const fromElsewhere = Annotation.define<true>();

/** CodeMirror on one file. Each file keeps its own cursor, scroll and undo. */
export function Editor(props: EditorProps): JSX.Element {
  const { work, client, path, jump, annotations, onAskLine } = props;
  const parent = useRef<HTMLDivElement>(null);
  const left = useMemo(() => new Map<string, [EditorState, StateEffect<unknown>]>(), [work]);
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
      isCode(path) && !work.isGiven(path)
        ? askingAboutLines((line) => onAskLine({ file: path, line }))
        : [],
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
    const notes = [fromElsewhere.of(true), Transaction.addToHistory.of(false)];
    view.dispatch({ changes: difference(shown, wanted), annotations: notes });
  }, [path, text]);

  useLayoutEffect(() => {
    annotate(view, path, work.saved.peek().files[path] ?? work.pack.given[path], annotations);
    if (annotations) view.dispatch({ effects: pointAt.of(null) });
  }, [path, annotations]);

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
