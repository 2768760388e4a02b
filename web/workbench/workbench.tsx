import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Assignment } from "../../autograder/assignments/assignment";
import type { SiteInfo } from "../../autograder/server/protocol";
import { Library } from "../site/library";
import "../styles/workbench.css";
import { useLoaded, useOwned, useTitle, useWindow } from "../ui/hooks";
import { Message } from "../ui/message";
import { Tabs } from "../ui/tabs";
import { TopBar } from "../ui/top-bar";
import { BrowserStore } from "../work/browser-store";
import { Desk } from "../work/desk";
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
  desks: Map<string, Desk>;
}

const PANES: { id: Pane; face: string }[] = [
  { id: "handout", face: "Handout" },
  { id: "code", face: "Code" },
  { id: "game", face: "Game" },
  { id: "results", face: "Checks" },
];

/** Handout, editor, game and checks for one assignment. */
export function WorkbenchPage({ site, assignment, desks }: WorkbenchProps): JSX.Element {
  const { id, title } = assignment.game;
  const library = useMemo(() => new Library(id), [id]);
  const { value: desk, error } = useLoaded(async () => {
    if (desks.has(id)) return desks.get(id);
    const store = site.server ? diskStore(id) : new BrowserStore(library);
    const [pack, work] = await Promise.all([library.pack(), store.read()]);
    return desks.set(id, new Desk(assignment, pack, store, work)).get(id);
  }, [id]);
  useTitle(title);
  if (desk) return <Workbench site={site} library={library} desk={desk} />;
  return (
    <>
      <TopBar title={title} />
      <main class="theatre">
        <Message title={error && "Cannot open your work"}>{error ?? "Loading…"}</Message>
      </main>
    </>
  );
}

function Workbench(props: { site: SiteInfo; library: Library; desk: Desk }): JSX.Element {
  const { desk } = props;
  const bench = useOwned(() => new Bench(props), [desk]);
  const layout = useWindow("resize", () => layoutFor(innerWidth));

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.key.toLowerCase() !== "s")
        return;
      event.preventDefault();
      void desk.saveAll();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [desk]);

  const shows = bench.panesIn(layout);
  return (
    <>
      <TopBar title={desk.assignment.game.title}>
        <FilesMenu bench={bench} />
      </TopBar>
      <Notices desk={desk} />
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
