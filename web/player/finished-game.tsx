import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SiteInfo } from "../../autograder/publish/site/protocol";
import type { GameInfo } from "../../engine/core/game";
import type { Recording } from "../../engine/core/recording";
import type { Library } from "../site/library";
import { IconButton } from "../ui/button";
import { useOwned } from "../ui/hooks";
import { lazy } from "../ui/lazy";
import { GameView } from "./game-view";
import { startLiveGame } from "./live-game";
import { RecordingTools } from "./recording-tools";

export interface FinishedGameProps {
  site: SiteInfo;
  game: GameInfo;
  library: Library;
  takesFocus?: boolean;
  onQuit?: () => void;
}

const Demo = lazy(async () => (await import("./demo")).Demo);

/** The game that the student is aiming for: to play where its code is at hand, or else to watch. */
export function FinishedGame(props: FinishedGameProps): JSX.Element {
  return props.site.playable.includes(props.game.id) ? (
    <Solution {...props} />
  ) : (
    <Demo {...props} />
  );
}

function Solution({ game, library, takesFocus, onQuit }: FinishedGameProps): JSX.Element {
  const [replay, setReplay] = useState<Recording>();
  const player = useOwned(
    () =>
      startLiveGame({
        game,
        library,
        loadCode: () => library.solution(),
        isCompiled: true,
        replay,
        onQuit,
      }),
    [library, replay],
  );
  const tools = (
    <>
      <RecordingTools player={player} onOpen={setReplay} />
      {replay && (
        <IconButton icon="cross" label="Close the recording" onClick={() => setReplay(undefined)} />
      )}
    </>
  );
  return <GameView player={player} takesFocus={takesFocus} tools={tools} />;
}
