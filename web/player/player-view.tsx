import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { DrawCommand, Frame, Point } from "../../engine/core/frame";
import { collidersIn } from "../../engine/core/hit-shapes";
import { VIEW_KEYS, type PointerInput } from "../../engine/core/input";
import type { Mark } from "../../engine/core/marks";
import { commandAt } from "../stage/geometry";
import { Overlay } from "../stage/overlay";
import { Stage } from "../stage/stage";
import { Inspector } from "./inspector";
import { keyName, type HeldKeys } from "./keys";
import type { Player } from "./player";
import { Transport } from "./transport";

export interface PlayerViewProps {
  player: Player;
  /** What a screen reader calls the picture. */
  label: string;
  /** Takes the keyboard as soon as it appears. */
  takesFocus?: boolean;
  /** Where the player's keys and pointer go. A clip takes neither. */
  keys?: HeldKeys;
  onPointer?: (input: PointerInput) => void;
  marks?: Mark[];
  /** Laid over the picture. */
  cover?: ComponentChildren;
  /** More buttons, at the end of the row. */
  tools?: ComponentChildren;
  /** A line under the buttons. While paused it gives way to the inspector. */
  status?: ComponentChildren;
  children?: ComponentChildren;
}

/** What games and clips share: the picture and its buttons. It hears keys only with the focus. */
export function PlayerView(props: PlayerViewProps): JSX.Element {
  const { player, keys } = props;
  const { game } = player;
  const screen = useRef<HTMLDivElement>(null);
  const pick = (command?: DrawCommand, point?: Point): void =>
    void (player.picked.value = { command, point });
  const focusScreen = (): void => screen.current?.focus({ preventScroll: true });
  useEffect(() => {
    if (props.takesFocus) focusScreen();
    return player.run();
  }, [player]);

  const [{ frame }, { state }] = [player, player.followed()];
  const isStill = state !== "playing" && state !== "starting";
  const selected = isStill ? follow(player.picked.value.command, frame) : undefined;

  const onKeyDown = (event: KeyboardEvent): void => {
    player.allowSound();
    const key = keyName(event.key);
    const target = event.target as HTMLElement;
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.matches("select, input[type=text], dialog *")) return;
    if (Object.hasOwn(VIEW_KEYS, key)) {
      const action = VIEW_KEYS[key as keyof typeof VIEW_KEYS];
      if (!event.repeat || action === "step" || action === "back") player.press(action);
    } else if (target !== screen.current) return;
    else if (keys) keys.press(event.code || key, key);
    else if (key === "space") player.act("pause");
    else if (key === "left" || key === "right") player.act(key === "left" ? "back" : "step");
    event.preventDefault();
  };
  const onPointer = (input: PointerInput): void => {
    if (isStill && input.type === "pointerdown") pick(frame && commandAt(frame, input), input);
    if (!isStill || input.type === "pointerup") props.onPointer?.(input);
  };
  const onClick = (event: MouseEvent): void => {
    player.allowSound();
    // After a mouse has used a button or the slider, Space and the arrows are the game's again.
    if (event.detail > 0 && (event.target as Element).closest(".transport")) focusScreen();
  };

  return (
    <section
      class="player"
      data-state={state}
      style={{ "--shape": game.screen.width / game.screen.height }}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => keys?.release(event.code || (keyName(event.key) ?? ""))}
      onClick={onClick}
    >
      <div class="cabinet">
        <div
          class="screen"
          ref={screen}
          tabIndex={0}
          role="application"
          data-landing
          aria-label={`${props.label}. P pauses, and Tab moves on.`}
          onBlur={() => keys?.releaseAll()}
        >
          <Stage
            screen={game.screen}
            frame={frame}
            art={player.art.value}
            onProblem={player.report}
            onPointer={onPointer}
          >
            {(zoom) => (
              <Overlay
                screen={game.screen}
                zoom={zoom}
                boxes={player.showsBoxes.value ? collidersIn(frame, game.screen) : []}
                selected={selected}
                marks={player.earlierFrame.value ? [] : props.marks}
              />
            )}
          </Stage>
          {state === "starting" && <p class="screen-note">Loading</p>}
        </div>
        {props.cover}
      </div>
      <Transport player={player}>{props.tools}</Transport>
      {/* A clip has no row to spare, so its list shows only when it is used. */}
      <div class={props.status || selected ? "player-status" : "player-status unseen"}>
        {isStill && frame ? (
          <Inspector frame={frame} selected={selected} art={player.art.value} onPick={pick} />
        ) : (
          props.status
        )}
      </div>
      {props.children}
    </section>
  );
}

/** The picked thing in this frame. Scenery has no identity, so it is known by its place. */
function follow(picked: DrawCommand | undefined, frame?: Frame): DrawCommand | undefined {
  if (!picked || !frame) return undefined;
  if (frame.commands.includes(picked)) return picked;
  const { id, kind, x, y } = picked;
  const alike = frame.commands.filter((other) => other.id === id && other.kind === kind);
  return alike.findLast((other) => id !== 0 || (other.x === x && other.y === y));
}
