import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

/** Enough to guide the eye. Its groups are, in order, the kinds below. */
const PIECES =
  /(\/\/.*|\/\*[^]*?(?:\*\/|$(?![^])))|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`)|\b(break|case|class|const|continue|else|export|extends|for|from|function|if|import|let|new|of|return|switch|this|while)\b|\b(\d[\d.]*)|\w+|[^]/gy;
const KINDS = ["comment", "string", "keyword", "number"];

interface CodeProps {
  text: string;
  /** Lines to pick out. The view scrolls to the first. */
  marked?: number[];
}

export function Code({ text, marked = [] }: CodeProps): JSX.Element {
  const lines = useMemo(() => coloured(text), [text]);
  const view = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const first = view.current?.querySelector<HTMLElement>(".marked");
    view.current?.scrollTo(0, first ? first.offsetTop - 60 : 0);
  }, [text, marked[0]]);
  const picked = new Set(marked);
  return (
    <pre class="code" ref={view} tabIndex={0}>
      {lines.map((pieces, at) => (
        <span class={picked.has(at + 1) ? "line marked" : "line"} data-line={at + 1}>
          {pieces.map(({ kind, text }) => (kind ? <span class={kind}>{text}</span> : text))}
        </span>
      ))}
    </pre>
  );
}

function coloured(text: string): { kind?: string; text: string }[][] {
  const lines: ReturnType<typeof coloured> = [[]];
  for (const [piece, ...groups] of text.trimEnd().matchAll(PIECES)) {
    const kind = KINDS[groups.findIndex(Boolean)];
    for (const [at, part] of piece.split("\n").entries()) {
      if (at > 0) lines.push([]);
      const line = lines[lines.length - 1];
      const before = line.at(-1);
      if (before && before.kind === kind) before.text += part;
      else line.push({ kind, text: part });
    }
  }
  return lines;
}
