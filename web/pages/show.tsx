import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { findAssignment } from "../site/catalog";
import type { Show } from "../../autograder/publish/site/protocol";
import { Library } from "../site/library";
import { request } from "../site/request";
import { useTitle } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { Message } from "../ui/message";
import { TopBar } from "../ui/top-bar";
import { ShownGame } from "./shown-game";

const ShownClip = lazy(async () => (await import("./shown-clip")).ShownClip);

/** The page of `arcade play --web` and `arcade replay --web`: one game or clip. */
export function ShowPage({ show }: { show: Show }): JSX.Element {
  const { game } = findAssignment(show.assignment);
  const library = useMemo(() => new Library(game.id), []);
  const [stage, setStage] = useState<"on" | "leaving" | "over">("on");
  useTitle(game.title);
  const end = (): void => {
    setStage("over");
    request("api/quit", { method: "POST" }).catch(() => {});
  };
  // A game has its recording to hand over first.
  const quit = show.type === "game" ? () => setStage("leaving") : end;
  return (
    <>
      <TopBar title={game.title} linksHome={false}>
        {stage === "on" && (
          <button aria-keyshortcuts="q" title="Quit (q)" onClick={quit}>
            Quit
          </button>
        )}
      </TopBar>
      <main class="theatre">
        {stage === "over" ? (
          <Message title="Thanks for playing">You can close this tab.</Message>
        ) : show.type === "clip" ? (
          <ShownClip show={show} library={library} onQuit={quit} />
        ) : (
          <ShownGame
            show={show}
            library={library}
            onQuit={quit}
            onLeft={stage === "leaving" ? end : undefined}
          />
        )}
      </main>
    </>
  );
}
