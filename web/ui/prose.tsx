import type { JSX } from "preact";

/** A message, with what it quotes between backticks set as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`\n]+)`/);
  return <>{parts.map((part, at) => (at % 2 === 1 ? <code class="quoted">{part}</code> : part))}</>;
}
