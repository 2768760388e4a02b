import type { JSX } from "preact";
import { Icon } from "../ui/icon";
import { Tabs, type Tab } from "../ui/tabs";
import type { Bench } from "./bench";
import type { Layout, Pane } from "./panes";

/** No file can have this name. */
const HANDOUT = "#handout";

interface FileRowProps {
  bench: Bench;
  layout: Layout;
  shows: Pane[];
}

/** A tab for each file. Where the handout shares the code's place, it is one more. */
export function FileRow({ bench, layout, shows }: FileRowProps): JSX.Element {
  const { work, panes } = bench;
  const showsCode = shows.includes("code");
  const tabs: Tab<string>[] = bench.paths.map((path) => ({
    id: path,
    title: work.isGiven(path) ? `${path} (read only)` : path,
    face: (
      <span class={work.isGiven(path) ? "file given" : "file"}>
        {work.isGiven(path) && <Icon name="lock" />}
        {path.split("/").pop()}
        {path in work.drafts.value && <i class="unsaved" role="img" aria-label="not saved" />}
      </span>
    ),
  }));
  const hasHandout = layout !== "wide" && layout !== "narrow";
  if (hasHandout) tabs.unshift({ id: HANDOUT, face: "Handout" });

  return (
    <div
      class={hasHandout ? "file-row with-handout" : "file-row"}
      hidden={layout === "narrow" && !showsCode}
    >
      {layout === "wide" && (
        <button
          class="handout-switch"
          aria-expanded={!panes.isFolded("handout")}
          onClick={() => panes.toggle("handout")}
        >
          <Icon name={panes.isFolded("handout") ? "right" : "left"} /> Handout
        </button>
      )}
      <Tabs
        label="Files"
        tabs={tabs}
        current={showsCode ? bench.openPath : HANDOUT}
        onChoose={(id) => (id === HANDOUT ? panes.turnTo("handout") : bench.open(id))}
      />
    </div>
  );
}
