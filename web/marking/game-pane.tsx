import type { JSX } from "preact";
import type { CheckResult } from "../../autograder/runner/result";
import type { CodeSnapshot } from "../../autograder/publish/site/protocol";
import { parseClip } from "../../engine/core/clip-file";
import { ClipView } from "../player/clip-view";
import { Console, useLogs } from "../player/console";
import { GameView } from "../player/game-view";
import { startLiveGame } from "../player/live-game";
import { codeOf, type Code } from "../site/library";
import { IconButton } from "../ui/button";
import { useOwned } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { get } from "./api";
import { focusOn, useKeys } from "./keys";
import type { Screen } from "./screen";
import { useLingering } from "./use-lingering";

interface GamePaneProps extends Screen {
  /** The one whose clip is shown. */
  failure?: CheckResult;
  isPlaying: boolean;
  onPlay: () => void;
  onStop: () => void;
}

/** The student's game, or the clip of a failure. */
export function GamePane(props: GamePaneProps): JSX.Element {
  const { failure, isPlaying, onPlay, onStop } = props;
  useKeys({ g: () => (isPlaying ? focusOn(".watch .screen") : onPlay()) });
  const title = isPlaying ? "Their game" : failure ? "What the check saw" : "Game";
  return (
    <section class={isPlaying || failure ? "watch" : "watch idle"} aria-label="Game">
      <h3>
        {title}
        {isPlaying ? (
          <button onClick={onStop}>Stop</button>
        ) : (
          <button aria-keyshortcuts="g" onClick={onPlay}>
            <Icon name="play" /> Play their game <kbd>g</kbd>
          </button>
        )}
      </h3>
      {isPlaying ? <Game {...props} /> : failure && <FailureClip {...props} failure={failure} />}
    </section>
  );
}

async function codeFor({ view }: Screen, signal?: AbortSignal): Promise<Code> {
  return codeOf(await get<CodeSnapshot>(`students/${view.row.key}/code`, signal));
}

function Enlarge(): JSX.Element {
  const enlarge = (): unknown =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.querySelector(".watch")?.requestFullscreen();
  return <IconButton icon="enlarge" label="Fill the screen" onClick={enlarge} />;
}

function Game(props: GamePaneProps): JSX.Element {
  const { marking, onStop } = props;
  const { library, info } = marking;
  const player = useOwned(
    () =>
      startLiveGame({
        game: info.assignment.game,
        library,
        loadCode: () => codeFor(props),
        onQuit: onStop,
      }),
    [],
  );
  const hasOutput = useLogs(player).length + player.problems.value.length > 0;
  return (
    <>
      <GameView
        player={player}
        takesFocus
        tools={<Enlarge />}
        onJump={(at) => (marking.cursor.value = at)}
      />
      {hasOutput && <Console player={player} />}
    </>
  );
}

function FailureClip(props: Screen & { failure: CheckResult }): JSX.Element {
  const { marking, view, failure } = props;
  const { value, error } = useLingering(
    async (signal) => {
      const address = `students/${view.row.key}/clip/${encodeURIComponent(failure.id)}`;
      const [file, { assets }] = await Promise.all([
        get<string | null>(address, signal),
        codeFor(props, signal),
      ]);
      return { clip: file === null ? undefined : parseClip(file, "The clip"), assets };
    },
    [failure.id],
  );
  if (!value) return <Message>{error ?? "Making the clip…"}</Message>;
  if (!value.clip) return <p class="no-clip quiet">This failure has nothing to watch.</p>;
  return (
    <ClipView
      clip={value.clip}
      assets={value.assets}
      library={marking.library}
      tools={<Enlarge />}
    />
  );
}
