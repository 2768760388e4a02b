import type { JSX } from "preact";

/** An ISO time in the reader's own zone and manner. Saves can be seconds apart. */
export function Time({ iso, hasSeconds }: { iso: string; hasSeconds?: boolean }): JSX.Element {
  const timeStyle = hasSeconds ? "medium" : "short";
  return (
    <time dateTime={iso}>
      {new Date(iso).toLocaleString([], { dateStyle: "medium", timeStyle })}
    </time>
  );
}
