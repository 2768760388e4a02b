import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { StepPanel } from "../debugger/step-panel";
import { lazy } from "../ui/lazy";
import type { Bench } from "./bench";

const Editor = lazy(async () => (await import("../editor/editor")).Editor);

const SAVE_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘S" : "Ctrl+S";

/** The editor, and the stepper under it. */
export function CodePane({ bench, isShown }: { bench: Bench; isShown: boolean }): JSX.Element {
  const { work, openPath: path } = bench;
  // The editor is fetched when it is first seen, and then keeps its undo history.
  const wasShown = useRef(false);
  wasShown.current ||= isShown;
  const drafts = work.drafts.value;
  const stepper = bench.debugging.stepper.value;

  return (
    <section class="code" aria-label="Code" tabIndex={-1} data-landing hidden={!isShown}>
      {wasShown.current && (
        <Editor
          work={work}
          client={bench.language}
          path={path}
          jump={bench.jump.value}
          annotations={stepper?.annotations.value}
          onAskLine={bench.askLine}
        />
      )}
      {stepper && (
        <StepPanel
          debugging={bench.debugging}
          stepper={stepper}
          isEdited={path in drafts}
          onJump={bench.goTo}
        />
      )}
      <footer>
        <span class="save-state" role="status">
          {work.isGiven(path)
            ? `${path} is given: read it, but it cannot be changed`
            : work.hasDrafts
              ? "Not saved yet"
              : work.trouble.value
                ? "Kept only in this tab"
                : `Saved ${work.store.place}`}
        </span>
        <span class="editor-keys">
          Esc, Tab leaves · F1 explains · F8 next error · F9 when it ran
        </span>
        <button class={work.hasDrafts ? "primary" : ""} onClick={() => void work.saveAll()}>
          Save <kbd>{SAVE_KEYS}</kbd>
        </button>
      </footer>
    </section>
  );
}
