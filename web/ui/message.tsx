import type { ComponentChildren, JSX } from "preact";

/** A sentence in place of something that is not there: still loading, failed, or over. */
export function Message(props: { title?: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="message" role="status">
      {props.title && <h2>{props.title}</h2>}
      <p>{props.children}</p>
    </div>
  );
}
