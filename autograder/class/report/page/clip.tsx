import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { ClipPlayer } from "../../../../engine/core/clip-player";
import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { Size } from "../../../../engine/core/frame";
import type { NoClip, Overview } from "../data";
import { ClipMaker, type MadeClip } from "./clip-maker";
import { paint } from "./paint";

interface ClipProps {
  overview: Overview;
  student: number;
  /** The check whose failure it shows. Without one, a robot plays the game. */
  checkId?: string;
}

/** A shorter clip is over before the eye can follow it, so it is shown tick by tick. */
const MIN_FRAMES_TO_PLAY = TICKS_PER_SECOND / 10;

let maker: ClipMaker | undefined;

/** Give each clip a `key` of its own. */
export function ClipView({ overview, student, checkId }: ClipProps): JSX.Element {
  const [made, setMade] = useState<MadeClip | NoClip>();
  useEffect(
    () => void (maker ??= new ClipMaker(overview)).make(student, checkId).then(setMade),
    [],
  );
  const { screen } = overview;
  if (!made) {
    return (
      <p class="player coming" role="status" style={{ aspectRatio: screen.width / screen.height }}>
        Running the game…
      </p>
    );
  }
  if ("missing" in made) return <p class="no-clip">{made.missing}</p>;
  return <Player screen={screen} {...made} />;
}

function Player({ screen, clip, pictures }: MadeClip & { screen: Size }): JSX.Element {
  const [player] = useState(() => new ClipPlayer(clip));
  const [, setChanges] = useState(0);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frames, checkId, caption } = player.clip;
  const [first, last] = [frames[0].tick, frames[frames.length - 1].tick];
  const isStill = useMemo(() => {
    const looks = new Set(frames.map(({ commands }) => JSON.stringify(commands)));
    return looks.size === 1 && player.clip.inputs.length === 0;
  }, []);
  const kind =
    isStill || first === last ? "still" : frames.length < MIN_FRAMES_TO_PLAY ? "steps" : "playable";

  useEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    let isShown = true;
    const pump = (now: number): void => {
      if (!isShown) return;
      player.pump(now);
      requestAnimationFrame(pump);
    };
    player.onChange = () => {
      paint(pen, player, { screen, pictures });
      setChanges((changes) => changes + 1);
    };
    // A failure opens on its wrong frame, which is what the message speaks of.
    const opensPaused = checkId !== undefined || matchMedia("(prefers-reduced-motion)").matches;
    if (opensPaused) player.seek(last);
    else player.restart();
    requestAnimationFrame(pump);
    return () => (isShown = false);
  }, []);

  const seconds = (tick: number): string => ((tick - first) / TICKS_PER_SECOND).toFixed(1);
  return (
    <figure class="player">
      <div class={`glass ${kind}`} onClick={() => kind === "playable" && player.togglePause()}>
        <canvas
          ref={canvas}
          width={screen.width}
          height={screen.height}
          role="img"
          aria-label={player.clip.title}
        />
        <span class="keys">
          {player.keys.map((key) => (
            <kbd>{key}</kbd>
          ))}
        </span>
      </div>
      <div class="transport" hidden={kind !== "playable"}>
        <button onClick={() => player.togglePause()}>
          {player.state === "playing" ? "Pause" : checkId ? "Play the lead-up" : "Play"}
        </button>
        <input
          type="range"
          aria-label="Tick"
          min={first}
          max={last}
          value={player.frame.tick}
          onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
        />
        <span class="time">
          {checkId
            ? `tick ${player.frame.tick}`
            : `${seconds(player.frame.tick)} / ${seconds(last)} s`}
        </span>
      </div>
      {kind === "steps" && (
        <div class="transport ticks">
          The lead-up:
          {frames.map(({ tick }) => (
            <button aria-pressed={tick === player.frame.tick} onClick={() => player.seek(tick)}>
              Tick {tick}
            </button>
          ))}
        </div>
      )}
      {kind === "still" && (
        <p class="still-note">
          A still of tick {last}.{" "}
          {frames[0].commands.length === 0 ? "Nothing was drawn." : "There is no lead-up to play."}
        </p>
      )}
      {!checkId && caption && <figcaption class="message">{caption}</figcaption>}
    </figure>
  );
}
