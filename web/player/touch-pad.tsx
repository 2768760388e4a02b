import type { ComponentChildren, JSX } from "preact";
import { VIEW_KEYS } from "../../engine/core/input";
import { Icon } from "../ui/icon";
import { keyName, type HeldKeys } from "./keys";

const DIRECTIONS = ["up", "left", "right", "down"] as const;

/** Arrows and Space for a touch screen, and a field that calls up the keyboard for other keys. */
export function TouchPad({ keys }: { keys: HeldKeys }): JSX.Element {
  const pad = (key: string, face: ComponentChildren): JSX.Element => {
    const release = (): void => keys.release(`pad ${key}`);
    return (
      <button
        class={`pad-${key}`}
        aria-label={key}
        tabIndex={-1}
        onPointerDown={() => keys.press(`pad ${key}`, key)}
        onPointerUp={release}
        onPointerLeave={release}
        onContextMenu={(event) => event.preventDefault()}
      >
        {face}
      </button>
    );
  };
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
      {pad("space", "Space")}
    </div>
  );
}
