import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Assignment } from "../../autograder/catalog/assignment";
import type { SiteInfo } from "../../autograder/publish/site/protocol";
import { Library } from "../site/library";
import "../styles/workbench.css";
import { useLoaded, useOwned, useTitle, useWindow } from "../ui/hooks";
import { Message } from "../ui/message";
import { Tabs } from "../ui/tabs";
import { TopBar } from "../ui/top-bar";
import { BrowserStore } from "../work/browser-store";
import { WorkingCopy } from "../work/working-copy";
import { diskStore } from "../work/store";
import { Bench, layoutFor, type Pane } from "./bench";
import { CodePane } from "./code-pane";
import { FilesMenu } from "./files-menu";
import { GamePane } from "./game-pane";
import { Handout } from "./handout";
import { Notices } from "./notices";
import { ResultsPane } from "./results-pane";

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
  const layout = useWindow("resize", () => layoutFor(innerWidth));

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

  const shows = bench.panesIn(layout);
  return (
    <>
      <TopBar title={work.assignment.game.title}>
        <FilesMenu bench={bench} />
      </TopBar>
      <Notices bench={bench} />
      <main class="bench" data-layout={layout} data-panes={shows.join(" ")}>
        <CodePane bench={bench} layout={layout} shows={shows} />
        <Handout library={props.library} hidden={!shows.includes("handout")} />
        {shows.includes("game") && <GamePane bench={bench} />}
        <ResultsPane bench={bench} hidden={!shows.includes("results")} />
      </main>
      {layout === "narrow" && (
        <nav class="pane-switch">
          <Tabs label="Panes" tabs={PANES} current={shows[0]} onChoose={(to) => bench.turnTo(to)} />
        </nav>
      )}
    </>
  );
}
