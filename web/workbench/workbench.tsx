import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Assignment } from "../../autograder/catalog/assignment";
import type { SiteInfo } from "../../autograder/publish/site/protocol";
import { Library } from "../site/library";
import "../styles/workbench.css";
import "../styles/panes.css";
import { Divider } from "../ui/divider";
import { useLoaded, useOwned, useTitle, useWindow } from "../ui/hooks";
import { Message } from "../ui/message";
import { Tabs } from "../ui/tabs";
import { TopBar } from "../ui/top-bar";
import { BrowserStore } from "../work/browser-store";
import { WorkingCopy } from "../work/working-copy";
import { diskStore } from "../work/store";
import { Announcer } from "./announcer";
import { Bench } from "./bench";
import { CodePane } from "./code-pane";
import { FileRow } from "./file-row";
import { FilesMenu } from "./files-menu";
import { Handout } from "./handout";
import { Notices } from "./notices";
import { layoutFor, type Pane } from "./panes";
import { Side } from "./side";

interface WorkbenchProps {
  site: SiteInfo;
  assignment: Assignment;
  workingCopies: Map<string, WorkingCopy>;
}

const PANES: { id: Pane; face: string }[] = [
  { id: "handout", face: "Handout" },
  { id: "code", face: "Code" },
  { id: "game", face: "Game" },
  { id: "results", face: "Checks" },
];

/** Handout, editor, game and checks for one assignment. */
export function WorkbenchPage({ site, assignment, workingCopies }: WorkbenchProps): JSX.Element {
  const { id, title } = assignment.game;
  const library = useMemo(() => new Library(id), [id]);
  const { value: work, error } = useLoaded(async () => {
    if (workingCopies.has(id)) return workingCopies.get(id);
    const store = site.server ? diskStore(id) : new BrowserStore(library);
    const [pack, stored] = await Promise.all([library.pack(), store.read()]);
    return workingCopies.set(id, new WorkingCopy(assignment, pack, store, stored)).get(id);
  }, [id]);
  useTitle(title);
  if (work) return <Workbench site={site} library={library} work={work} />;
  return (
    <>
      <TopBar title={title} />
      <main class="theatre">
        <Message title={error && "Cannot open your work"}>{error ?? "Loading…"}</Message>
      </main>
    </>
  );
}

function Workbench(props: { site: SiteInfo; library: Library; work: WorkingCopy }): JSX.Element {
  const { work } = props;
  const bench = useOwned(() => new Bench(props), [work]);
  const { panes } = bench;
  const layout = panes.layoutIn(useWindow("resize", () => layoutFor(innerWidth, innerHeight)));

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s")
        return;
      event.preventDefault();
      void work.saveAll();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [work]);

  // When a phone is turned or a window made small, the pane that stays is the one in use.
  const followFocus = ({ target }: FocusEvent): void => {
    const pane = PANES.find(({ id }) => (target as Element).closest(`section.${id}`));
    if (pane) panes.turnTo(pane.id);
  };
  const shows = panes.shownIn(layout);
  const isNarrow = layout === "narrow";
  const hasSide = shows.includes("game") || shows.includes("results");
  return (
    <>
      <TopBar title={work.assignment.game.title}>
        <FilesMenu bench={bench} />
      </TopBar>
      <Notices bench={bench} />
      <main
        class="bench"
        data-layout={layout}
        data-panes={shows.join(" ")}
        style={panes.stylesIn(layout)}
        onFocusIn={followFocus}
      >
        <div class="desk" hidden={isNarrow && hasSide}>
          {layout !== "wide" && <FileRow bench={bench} layout={layout} shows={shows} />}
          <Handout library={props.library} hidden={!shows.includes("handout")} />
          {layout === "wide" && shows.includes("handout") && (
            <Divider
              label="Size of the handout"
              isUpright
              onResize={(share) => panes.resize(layout, "handout", share)}
            />
          )}
          {layout === "wide" && <FileRow bench={bench} layout={layout} shows={shows} />}
          <CodePane bench={bench} isShown={shows.includes("code")} />
        </div>
        {!isNarrow && hasSide && (
          <Divider
            label="Size of the code"
            isUpright={layout !== "tall"}
            onResize={(share) => panes.resize(layout, "desk", share)}
          />
        )}
        <Side bench={bench} layout={layout} shows={shows} />
        {isNarrow && (
          <nav class="pane-switch">
            <Tabs
              label="Panes"
              tabs={PANES}
              current={shows[0]}
              onChoose={(to) => panes.turnTo(to)}
            />
          </nav>
        )}
        <Announcer checker={bench.checker} />
      </main>
    </>
  );
}
