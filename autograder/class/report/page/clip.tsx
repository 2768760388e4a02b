import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { parseClip } from "../../../../engine/core/clip-file";
import { ClipPlayer } from "../../../../engine/core/clip-player";
import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { ClipPart, Overview } from "../data";
import { paint } from "./paint";
import { readPart, readPictures } from "./parts";

interface ClipProps {
  overview: Overview;
  part: string;
}

/** A failure's clip that is shorter than this is over before the eye can follow it. */
const MIN_FRAMES_TO_PLAY = TICKS_PER_SECOND / 10;

export function ClipView({ overview, part }: ClipProps): JSX.Element {
  const clip = useMemo(() => readPart<ClipPart>(part), [part]);
  if ("missing" in clip) return <p class="no-clip">{clip.missing}</p>;
  return <Player key={part} overview={overview} {...clip} />;
}

function Player(props: {
  overview: Overview;
  file: string;
  pictures: Record<string, string>;
}): JSX.Element {
  const { screen } = props.overview;
  const [player] = useState(() => new ClipPlayer(parseClip(props.file, "This clip")));
  const [, setChanges] = useState(0);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frames, checkId, caption } = player.clip;
  const [first, last] = [frames[0].tick, frames[frames.length - 1].tick];
  const isStill = useMemo(() => {
    const looks = new Set(frames.map(({ commands }) => JSON.stringify(commands)));
    const isEventless = looks.size === 1 && player.clip.inputs.length === 0;
    return first === last || (checkId && (frames.length < MIN_FRAMES_TO_PLAY || isEventless));
  }, []);

  useEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    let isShown = true;
    const pump = (now: number): void => {
      if (!isShown) return;
      player.pump(now);
      requestAnimationFrame(pump);
    };
    void readPictures({ ...props.overview.pictures, ...props.pictures }).then((pictures) => {
      player.onChange = () => {
        paint(pen, player, { screen, pictures });
        setChanges((changes) => changes + 1);
      };
      // A failure opens on its wrong frame, which is what the message speaks of.
      const opensPaused = checkId !== undefined || matchMedia("(prefers-reduced-motion)").matches;
      if (opensPaused) player.seek(last);
      else player.restart();
      requestAnimationFrame(pump);
    });
    return () => (isShown = false);
  }, []);

  const seconds = (tick: number): string => ((tick - first) / TICKS_PER_SECOND).toFixed(1);
  return (
    <figure class="player">
      <div
        class={isStill ? "glass" : "glass playable"}
        onClick={() => isStill || player.togglePause()}
      >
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
      <div class="transport" hidden={Boolean(isStill)}>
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
      {isStill && (
        <p class="still">
          A still of tick {last}.{" "}
          {frames[frames.length - 1].commands.length === 0
            ? "Nothing was drawn."
            : "There is no lead-up to play."}
        </p>
      )}
      {!checkId && caption && <figcaption class="message">{caption}</figcaption>}
    </figure>
  );
}
