import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Location } from "../../engine/core/fault";
import type { PointerInput } from "../../engine/core/input";
import { FaultCard } from "./fault-card";
import { HeldKeys } from "./keys";
import type { LiveGame } from "./live-game";
import { PlayerView, type PlayerViewProps } from "./player-view";
import { TouchPad } from "./touch-pad";

interface GameViewProps extends Pick<PlayerViewProps, "takesFocus" | "tools"> {
  player: LiveGame;
  onJump?: (location: Location) => void;
}

const PAST = "This is the past. Keys do nothing until it has caught up.";
const QUESTIONS = {
  quit: "Quit? Press q again. Any of the game's keys plays on.",
  restart: "Restart? Press r again. Any of the game's keys plays on.",
};

/** Somebody's code, being played or replayed. */
export function GameView({ player, onJump, ...rest }: GameViewProps): JSX.Element {
  const { game } = player;
  const playback = player.followed();
  const { state, fault, isReplay, seed, question } = playback;
  const isPastPlaying = playback.isInPast && state === "playing" && !isReplay;
  const keys = useMemo(() => new HeldKeys((input) => playback.send(input)), [playback]);
  useEffect(() => () => keys.releaseAll(), [keys]);

  const onPointer = (input: PointerInput): void => {
    // A finger does not hover, and a button must know that it is pointed at.
    if (input.type === "pointerdown") playback.send({ ...input, type: "pointermove" });
    playback.send(input);
  };
  return (
    <PlayerView
      {...rest}
      player={player}
      label={`${game.title}: ${game.controls}`}
      keys={isReplay ? undefined : keys}
      onPointer={game.usesPointer ? onPointer : undefined}
      cover={
        <>
          {state === "failed" && fault && (
            <FaultCard fault={fault} files={player.art.value?.files} onJump={onJump} />
          )}
          <p class="banner" role="status">
            {question ? QUESTIONS[question] : isPastPlaying && PAST}
          </p>
        </>
      }
      status={
        <>
          {!isReplay && state === "playing" && <b class="focus-note">Click the game to play</b>}
          <span class="controls">{isReplay ? "Replaying a recording" : game.controls}</span>
          <span class="seed">seed {seed}</span>
        </>
      }
    >
      {!isReplay && <TouchPad keys={keys} />}
    </PlayerView>
  );
}
