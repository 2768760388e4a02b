import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Assignment } from "../../autograder/catalog/assignment";
import type { SiteInfo } from "../../autograder/publish/site/protocol";
import { FinishedGame } from "../player/finished-game";
import { Library } from "../site/library";
import { useTitle } from "../ui/hooks";
import { TopBar } from "../ui/top-bar";

interface FinishedPageProps {
  site: SiteInfo;
  assignment: Assignment;
}

/** A finished game, filling the page. */
export function FinishedPage({ site, assignment: { game } }: FinishedPageProps): JSX.Element {
  const library = useMemo(() => new Library(game.id), [game]);
  useTitle(game.title);
  return (
    <>
      <TopBar title={game.title}>
        <a class="button" href={`#/work/${game.id}`}>
          Build it yourself
        </a>
      </TopBar>
      <main class="theatre">
        <FinishedGame
          site={site}
          game={game}
          library={library}
          takesFocus
          onQuit={() => (location.hash = "#/")}
        />
      </main>
    </>
  );
}
