import type { JSX } from "preact";
import { Icon, type IconName } from "./icon";

interface IconButtonProps {
  icon: IconName;
  label: string;
  shortcut?: string;
  /** Set for a button that switches something on and off. */
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const { icon, label, shortcut, pressed, onClick } = props;
  return (
    <button
      class="icon-button"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
