import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { StepPanel } from "../debugger/step-panel";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { Tabs, type Tab } from "../ui/tabs";
import type { Bench, Layout, Pane } from "./bench";

const Editor = lazy(async () => (await import("../editor/editor")).Editor);

/** No file can have this name. */
const HANDOUT = "#handout";
const SAVE_KEYS = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘S" : "Ctrl+S";

interface CodePaneProps {
  bench: Bench;
  layout: Layout;
  shows: Pane[];
}

/** The row of files, and the editor. With two columns the handout is one more tab in the row. */
export function CodePane({ bench, layout, shows }: CodePaneProps): JSX.Element {
  const { work } = bench;
  const isShown = shows.includes("code");
  // The editor is fetched when it is first seen, and then keeps its undo history.
  const wasShown = useRef(false);
  wasShown.current ||= isShown;
  const paths = [...work.paths, ...Object.keys(work.pack.given)];
  const path = paths.includes(bench.path.value) ? bench.path.value : paths[0];
  const drafts = work.drafts.value;
  const stepper = bench.debugging.stepper.value;

  const tabs: Tab<string>[] = paths.map((one) => ({
    id: one,
    title: work.isGiven(one) ? `${one} (read only)` : one,
    face: (
      <span class={work.isGiven(one) ? "file given" : "file"}>
        {work.isGiven(one) && <Icon name="lock" />}
        {one.split("/").pop()}
        {one in drafts && <i class="unsaved" role="img" aria-label="not saved" />}
      </span>
    ),
  }));
  if (layout === "medium") tabs.unshift({ id: HANDOUT, face: "Handout" });

  return (
    <>
      <div class="file-row" hidden={layout === "narrow" && !isShown}>
        {layout === "wide" && (
          <button
            class="handout-switch"
            aria-expanded={bench.isHandoutBeside.value}
            onClick={() => bench.toggleHandout()}
          >
            <Icon name={bench.isHandoutBeside.value ? "left" : "right"} /> Handout
          </button>
        )}
        <Tabs
          label="Files"
          tabs={tabs}
          current={isShown ? path : HANDOUT}
          onChoose={(id) => (id === HANDOUT ? bench.turnTo("handout") : bench.open(id))}
        />
      </div>
      <section class="code" aria-label="Code" hidden={!isShown}>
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
            F1 explains · F8 next error · F9 when it ran · Esc, Tab leaves
          </span>
          <button class={work.hasDrafts ? "primary" : ""} onClick={() => void work.saveAll()}>
            Save <kbd>{SAVE_KEYS}</kbd>
          </button>
        </footer>
      </section>
    </>
  );
}
