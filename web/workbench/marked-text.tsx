import type { JSX } from "preact";

/** A version of a file, scrolled to where it first differs. Lines that `other` lacks are marked. */
export function MarkedText({ text, other }: { text: string; other: string }): JSX.Element {
  const [lines, otherLines] = [text.split("\n"), other.split("\n")];
  const firstDifference = lines.findIndex((line, at) => line !== otherLines[at]);
  const shared = new Set(otherLines);
  return (
    <pre class="marked-text" tabIndex={0} ref={(element) => showLine(element, firstDifference)}>
      {lines.map((line) => {
        const Line = shared.has(line) ? "span" : "mark";
        return <Line>{`${line}\n`}</Line>;
      })}
    </pre>
  );
}

/** A dialog has no layout until it has opened, a moment after its content is made. */
function showLine(text: HTMLPreElement | null, index: number): void {
  requestAnimationFrame(() => {
    const line = (text?.children[index] ?? text?.lastElementChild) as HTMLElement | null;
    if (text && line) text.scrollTop = line.offsetTop - text.clientHeight / 3;
  });
}
