import type { JSX } from "preact";
import { withCode } from "../../engine/core/text";

/** A message, with what it quotes between backticks set as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>
      {withCode(text, (code) => (
        <code class="quoted">{code}</code>
      ))}
    </>
  );
}
