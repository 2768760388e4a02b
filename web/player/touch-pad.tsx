import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { VIEW_KEYS } from "../../engine/core/input";
import { Icon } from "../ui/icon";
import { keyName, type HeldKeys } from "./keys";

const DIRECTIONS = ["up", "left", "right", "down"] as const;

/** Keys for a touch screen, and a field that calls up the keyboard for the others. */
export function TouchPad({ keys }: { keys: HeldKeys }): JSX.Element {
  /** The key under each finger that is down. One that has slid off the keys has none. */
  const [fingers] = useState(() => new Map<number, string | undefined>());
  const [held, setHeld] = useState<(string | undefined)[]>([]);

  const hold = (finger: number, key?: string): void => {
    if (fingers.get(finger) === key) return;
    keys.release(`finger ${finger}`);
    if (key) keys.press(`finger ${finger}`, key);
    setHeld([...fingers.set(finger, key).values()]);
  };
  // A touch's events all go to the button that it began on, wherever it has slid to.
  const slide = ({ pointerId, x, y }: PointerEvent): void => {
    const under = document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-key]");
    if (fingers.has(pointerId)) hold(pointerId, under?.dataset.key);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    hold(pointerId);
    fingers.delete(pointerId);
  };
  const pad = (key: string, face: ComponentChildren): JSX.Element => (
    <button
      class={`pad-${key}${held.includes(key) ? " held" : ""}`}
      data-key={key}
      aria-label={typeof face === "string" ? undefined : key}
      tabIndex={-1}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        hold(pointerId, key);
      }}
      onPointerMove={slide}
      onPointerUp={lift}
      onPointerCancel={lift}
      onContextMenu={(event) => event.preventDefault()}
    >
      {face}
    </button>
  );
  const type = (field: HTMLInputElement): void => {
    const key = keyName(field.value.slice(-1));
    field.value = "";
    if (!key || Object.hasOwn(VIEW_KEYS, key)) return;
    keys.press("typed", key);
    keys.release("typed");
  };
  return (
    <div class="touch-pad" role="group" aria-label="Touch controls">
      {DIRECTIONS.map((key) => pad(key, <Icon name={key} />))}
      <input
        type="text"
        aria-label="Other keys"
        placeholder="a b c"
        autocapitalize="off"
        autocomplete="off"
        onInput={(event) => type(event.currentTarget)}
      />
      {pad("escape", "Esc")}
      {pad("space", "Space")}
    </div>
  );
}
