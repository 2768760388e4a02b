import type { JSX } from "preact";

/** A suspect's reason, with what it quotes set as code. */
export function Reason({ text }: { text: string }): JSX.Element {
  return (
    <span class="reason">
      {text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? <code>{part}</code> : part))}
    </span>
  );
}
