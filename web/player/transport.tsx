import type { ComponentChildren, JSX } from "preact";
import { VIEW_KEYS } from "../../engine/core/input";
import { IconButton } from "../ui/button";
import type { IconName } from "../ui/icon";
import type { Player, ViewAction } from "./player";

interface TransportProps {
  player: Player;
  children?: ComponentChildren;
}

const STATE_WORDS = {
  starting: "",
  playing: "",
  paused: "Paused",
  ended: "End",
  failed: "Stopped",
};

/** The buttons under a game, and the slider that goes back through it. */
export function Transport({ player, children }: TransportProps): JSX.Element {
  const [{ frame }, { state }] = [player, player.followed()];
  const button = (action: ViewAction, icon: IconName, label: string, on?: boolean): JSX.Element => (
    <IconButton
      icon={icon}
      label={label}
      shortcut={Object.entries(VIEW_KEYS).find(([, its]) => its === action)?.[0]}
      pressed={on}
      onClick={() => player.act(action)}
    />
  );
  const muted = player.muted.value;
  return (
    <div class="transport">
      <div class="buttons">
        {state === "playing" ? button("pause", "pause", "Pause") : button("pause", "play", "Play")}
        {button("back", "back", "Back one frame")}
        {button("step", "step", "Forward one frame")}
        {button("restart", "restart", "Restart")}
      </div>
      <div class="timeline">
        <span class="slider">
          {player.timelineMarks.value}
          <input
            type="range"
            aria-label="Frame"
            min={player.frames[0]?.tick ?? 0}
            max={player.frames.at(-1)?.tick ?? 0}
            value={frame?.tick ?? 0}
            onPointerDown={() => player.frameSource.seek(frame?.tick ?? 0)}
            onInput={(event) => player.frameSource.seek(event.currentTarget.valueAsNumber)}
          />
        </span>
        <span class="tick">
          <b role="status">{STATE_WORDS[state]}</b> tick {frame?.tick ?? 0}
        </span>
      </div>
      <div class="buttons">
        {button("boxes", "boxes", "Hit boxes", player.showsBoxes.value)}
        {button("mute", muted ? "muted" : "sound", "Mute", muted)}
        {children}
      </div>
    </div>
  );
}
