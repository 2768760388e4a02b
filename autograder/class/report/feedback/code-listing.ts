// The student's code on their feedback page, with markers' comments beside their lines.
import type { Location } from "../../../../engine/core/fault";
import type { Files } from "../../../../engine/sandbox/pack";
import type { Comment } from "../../marking/comments";
import { html, type Markup } from "../html";

export interface PlacedComment {
  comment: Comment;
  place?: Location;
}

const MAX_LINE_LENGTH = 200;
/** Lines shown before and after a failure's line, and on each side of a comment's. */
const CONTEXT = { before: 1, after: 3, aroundComment: 6, maxBlock: 30 };

export function excerpt(location: Location | undefined, files: Files): Markup | undefined {
  if (!location || !Object.hasOwn(files, location.file)) return undefined;
  const { file, line } = location;
  const lines = files[file].split("\n");
  const to = Math.max(line + CONTEXT.after, endOfBlock(lines, line));
  return listing(lines, { from: line - CONTEXT.before, to, marked: line });
}

/** A failure often points at a whole method, and the fault may be on any of its lines. */
function endOfBlock(lines: string[], line: number): number {
  const [, indent] =
    /^(\s*)\S.*\{\s*$/.exec(lines[line - 1]?.slice(0, MAX_LINE_LENGTH) ?? "") ?? [];
  if (indent === undefined) return line;
  const rest = lines.slice(line, line + CONTEXT.maxBlock);
  return line + 1 + rest.findIndex((text) => text.startsWith(`${indent}}`));
}

export function commentBox({ text, marker }: Comment): Markup {
  return html`<div class="said">
    <p class="message">${text}</p>
    <p class="quiet"><bdi>${marker}</bdi></p>
  </div>`;
}

/** Each stretch of code starts at a commented line, so that its comments lie beside that line. */
export function commentedFiles(comments: readonly PlacedComment[], files: Files): Markup[] {
  return Object.keys(files).flatMap((file) => {
    const here = comments.filter(({ place }) => place?.file === file);
    const marked = [...new Set(here.map(({ place }) => place!.line))].sort((a, b) => a - b);
    const lines = files[file].trimEnd().split("\n");
    let shownTo = 0;
    const stretches = marked.map((line, at) => {
      const from = Math.max(shownTo + 1, line - CONTEXT.aroundComment);
      const gap = at > 0 && from > shownTo + 1 && html`<p class="gap">⋮</p>`;
      shownTo = Math.min(line + CONTEXT.aroundComment, (marked[at + 1] ?? Infinity) - 1);
      const said = here.filter(({ place }) => place!.line === line);
      const before = from < line && listing(lines, { from, to: line - 1 });
      const hasAfter = shownTo > line && line < lines.length;
      return html`${gap}${before && html`<div class="commented">${before}</div>`}
        <div class="commented">
          ${listing(lines, { from: line, to: line, marked: line })}
          <div class="beside">${said.map(({ comment }) => commentBox(comment))}</div>
          ${hasAfter && listing(lines, { from: line + 1, to: shownTo })}
        </div>`;
    });
    if (stretches.length === 0) return [];
    return html`<section class="card">
      <h2>Comments on ${file}</h2>
      ${stretches}
    </section>`;
  });
}

function listing(lines: string[], range: { from: number; to: number; marked?: number }): Markup {
  const first = Math.max(1, range.from);
  const rows = lines.slice(first - 1, range.to).map((text, at) => {
    const kind = first + at === range.marked ? "line marked" : "line";
    const shown = text.trimEnd().slice(0, MAX_LINE_LENGTH);
    return html`<span class="${kind}" data-line="${first + at}">${shown}</span>`;
  });
  return html`<pre class="code">${rows}</pre>`;
}
