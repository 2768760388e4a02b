import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { allAssignments } from "./site/catalog";
import { FinishedPage } from "./pages/finished";
import { HomePage } from "./pages/home";
import { ShowPage } from "./pages/show";
import { requestSite } from "./site/request";
import { useLoaded, useWindow } from "./ui/hooks";
import { keepFocus } from "./ui/keep-focus";
import { lazy } from "./ui/lazy";
import { NotLoaded } from "./ui/load-failure";
import type { WorkingCopy } from "./work/working-copy";

const WorkbenchPage = lazy(async () => (await import("./workbench/workbench")).WorkbenchPage);

/** The page is chosen by what follows the #, which needs nothing of the web host. */
export function App(): JSX.Element {
  const { value: site, error } = useLoaded(requestSite, []);
  const [, page, id] = useWindow("hashchange", () => location.hash).split("/");
  const workingCopies = useWorkingCopies();
  useEffect(() => keepFocus(document.getElementById("app") as Element), []);
  if (!site) return error ? <NotLoaded reason={error} /> : <></>;
  if (site.show) return <ShowPage show={site.show} />;
  const assignment = allAssignments().find(({ game }) => game.id === id);
  if (assignment && page === "work")
    return (
      <WorkbenchPage key={id} workingCopies={workingCopies} site={site} assignment={assignment} />
    );
  if (assignment && page === "play")
    return <FinishedPage key={id} site={site} assignment={assignment} />;
  return <HomePage site={site} />;
}

/** The work that has been opened, by assignment. It outlives its page: some may be stored nowhere. */
function useWorkingCopies(): Map<string, WorkingCopy> {
  const workingCopies = useMemo(() => new Map<string, WorkingCopy>(), []);
  useEffect(() => {
    const onLeave = (event: BeforeUnloadEvent): void => {
      const isAtRisk = (work: WorkingCopy): boolean =>
        work.hasDrafts || work.trouble.value !== undefined;
      if ([...workingCopies.values()].some(isAtRisk)) event.preventDefault();
    };
    addEventListener("beforeunload", onLeave);
    return () => removeEventListener("beforeunload", onLeave);
  }, []);
  return workingCopies;
}
