import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { PlayerLink } from "../debugger/player-link";
import { ClipView } from "../player/clip-view";
import { FinishedGame } from "../player/finished-game";
import { GameView } from "../player/game-view";
import { RecordingTools } from "../player/recording-tools";
import { IconButton } from "../ui/button";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { Tabs, type Tab } from "../ui/tabs";
import type { Bench, Showing } from "./bench";

/** The student's game, the finished one, a failure's clip, or a recording. */
export function GamePane({
  bench,
  tools,
}: {
  bench: Bench;
  tools: ComponentChildren;
}): JSX.Element {
  const { site, library, work, debugging } = bench;
  const isStepping = debugging.stepper.value !== undefined;
  const { game } = work.assignment;
  const pane = useRef<HTMLElement>(null);
  const [showing, watched, replay] = [bench.showing.value, bench.watched.value, bench.replay.value];
  const tabs: Tab<Showing>[] = [
    { id: "mine", face: "My game" },
    { id: "finished", face: "Finished game" },
  ];
  if (watched) tabs.push({ id: "clip", face: "Clip" });
  if (replay) tabs.push({ id: "recording", face: "Recording" });
  const player = showing === "recording" && replay ? replay : bench.game;

  const toggleFullScreen = (): void => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : pane.current?.requestFullscreen();
    change?.then(() => pane.current?.querySelector<HTMLElement>(".screen")?.focus(), work.complain);
  };
  return (
    <section class="game" aria-label="Game" ref={pane}>
      <div class="tab-row">
        <Tabs label="Show" tabs={tabs} current={showing} onChoose={(id) => bench.showQuietly(id)} />
        {showing !== "finished" && (
          <button
            class="step-switch"
            aria-pressed={isStepping}
            title="Step through the code"
            onClick={() => (isStepping ? debugging.stop() : debugging.start().begin())}
          >
            <Icon name="code" /> Step
          </button>
        )}
        {document.fullscreenEnabled && (
          <IconButton icon="enlarge" label="Full screen" onClick={toggleFullScreen} />
        )}
        {tools}
      </div>
      {showing === "finished" ? (
        <FinishedGame site={site} game={game} library={library} />
      ) : showing === "clip" && watched ? (
        <FailureClip bench={bench} watched={watched} />
      ) : (
        <GameView
          key={showing}
          takesFocus={bench.wasSent}
          player={player}
          onJump={bench.goTo}
          tools={
            <>
              <PlayerLink debugging={bench.debugging} player={player} />
              <RecordingTools
                player={player}
                onOpen={(recording) => bench.playRecording(recording)}
              />
            </>
          }
        />
      )}
    </section>
  );
}

function FailureClip({ bench, watched }: { bench: Bench; watched: { id: string } }): JSX.Element {
  const { value: clip, error } = useLoaded(() => bench.checker.clip(watched.id), [watched]);
  if (!clip) return <Message>{error ?? "Running that check again, to film it…"}</Message>;
  return (
    <ClipView
      takesFocus={bench.wasSent}
      clip={clip}
      library={bench.library}
      assets={bench.work.saved.peek().assets}
      files={bench.work.saved.peek().files}
      toolsFor={(player) => <PlayerLink debugging={bench.debugging} player={player} />}
    />
  );
}
