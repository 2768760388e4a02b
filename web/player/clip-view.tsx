import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { findAssignment } from "../site/catalog";
import type { Clip } from "../../engine/core/clip";
import { ClipPlayer } from "../../engine/core/clip-player";
import type { Mark } from "../../engine/core/marks";
import type { Assets } from "../../engine/core/media";
import type { Files } from "../../engine/sandbox/pack";
import type { Library } from "../site/library";
import { useLoaded, useOwned } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Prose } from "../ui/prose";
import { Player, type PlayerOptions } from "./player";
import { PlayerView, type PlayerViewProps } from "./player-view";

interface ClipViewProps
  extends Pick<PlayerViewProps, "takesFocus" | "tools">, Pick<PlayerOptions, "mute" | "onQuit"> {
  clip: Clip;
  library: Library;
  /** The student's own pictures and sounds, where they are at hand. */
  assets?: Assets;
  /** The student's files, for the shaders of a frame from before the clip. */
  files?: Files;
  /** In place of `tools`, for those that need the clip's player. */
  toolsFor?: (player: Player) => JSX.Element;
}

const POINTER_RADIUS = 8;
const LEGEND = [
  ["culprit", "what happened"],
  ["expected", "expected"],
];

/** A clip, with its marks, the keys that were pressed, and its caption. */
export function ClipView(props: ClipViewProps): JSX.Element {
  const { clip, library, assets, files = {}, mute, onQuit, toolsFor, ...rest } = props;
  const player = useOwned(() => {
    const { game } = findAssignment(clip.assignment);
    return new Player({ game, frameSource: new ClipPlayer(clip), mute, onQuit });
  }, [clip]);
  const { value: art, error } = useLoaded(
    () => library.art({ files, assets: { ...assets, ...clip.pictures }, notes: [] }),
    [clip],
  );
  useEffect(() => art && player.useArt(art), [art]);

  const { marks, keys, pointer, isSlow, state } = player.followed();
  const isFailure = clip.checkId !== undefined;
  const pointed: Mark[] = pointer
    ? [{ role: "expected", shape: "circle", radius: POINTER_RADIUS, ...pointer }]
    : [];
  const moment = state === "ended" ? "It goes wrong here" : isSlow && "Slow motion";
  return (
    <PlayerView
      {...rest}
      tools={toolsFor?.(player) ?? rest.tools}
      player={player}
      label={`Clip: ${clip.title}`}
      marks={[...marks, ...pointed]}
      cover={error && <p class="fault">{error}</p>}
    >
      <div class="clip-line">
        {LEGEND.filter(([role]) => clip.marks.some((mark) => mark.role === role)).map(
          ([role, words]) => (
            <span class="legend">
              <i class={role} /> {words}
            </span>
          ),
        )}
        {!isFailure && (
          <span class="keys-label" aria-hidden="true">
            Keys pressed
          </span>
        )}
        <span class="clip-keys" role="group" aria-label="Keys pressed">
          {keys.map((key) => (
            <kbd>{key}</kbd>
          ))}
        </span>
        {isFailure && <b>{moment}</b>}
      </div>
      <div class="caption" role="group" aria-label="Caption" tabIndex={0}>
        <h2>
          {isFailure && <Icon name="cross" />} {clip.title}
        </h2>
        <p>
          <Prose text={clip.caption} />
        </p>
      </div>
    </PlayerView>
  );
}
