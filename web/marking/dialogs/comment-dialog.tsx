import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ActionOf } from "../../../autograder/class/marking/decision";
import { MAX_TEXT_LENGTH } from "../../../autograder/class/marking/limits";
import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { draftOf } from "../drafts";
import type { Screen } from "../screen";
import { FormDialog } from "./form-dialog";

export type CommentPlace =
  | Pick<ActionOf<"comment">, "type" | "at">
  | Pick<ActionOf<"shared comment">, "type" | "check" | "message">;

interface CommentDialogProps extends Screen {
  place: CommentPlace;
  /** The comment that is being edited. */
  earlier?: { comment: string; text: string };
}

const MAX_OFFERED = 6;

export function CommentDialog({
  marking,
  view,
  mask,
  place,
  earlier,
}: CommentDialogProps): JSX.Element {
  // What is typed outlasts Escape, a reload and a stopped server, for as long as the tab is open.
  const unsent = `comment ${view.row.key} ${JSON.stringify(place)}`;
  const [text, setText] = useState(sessionStorage.getItem(unsent) ?? earlier?.text ?? "");
  const [comment] = useState(earlier?.comment ?? crypto.randomUUID());
  const field = useRef<HTMLTextAreaElement>(null);
  const write = (typed: string): void => {
    sessionStorage.setItem(unsent, typed);
    setText(typed);
  };
  const words = text.toLowerCase().split(/\s+/);
  const offered = marking.view
    .peek()
    .comments.filter((it) => it !== text && words.every((word) => it.toLowerCase().includes(word)))
    .slice(0, MAX_OFFERED);
  const onArrow = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [field.current!, ...document.querySelectorAll<HTMLElement>(".offered button")];
    const at = stops.indexOf(event.target as HTMLElement);
    if (!step || !stops[at + step] || (at === 0 && field.current!.selectionEnd < text.length))
      return;
    event.preventDefault();
    stops[at + step].focus();
  };
  const title =
    place.type === "shared comment"
      ? `Comment for the ${count(view.sameMistake[place.check], "student")} with this mistake`
      : place.at
        ? `Comment on ${mask(place.at.file)}:${place.at.line}`
        : "Comment on the whole";
  const quoted = place.type === "shared comment" ? place.message : place.at?.code.trim();
  return (
    <FormDialog
      marking={marking}
      title={title}
      decide={({ text: answer }) => {
        if (answer("text").trim() === "") throw new UserError("The comment is empty.");
        return draftOf(view, { ...place, comment, text: answer("text") });
      }}
      onSaved={() => sessionStorage.removeItem(unsent)}
      tools={<small class="quiet">Ctrl+Enter saves.</small>}
    >
      {quoted && (
        <blockquote>
          {place.type === "comment" ? <code>{mask(quoted)}</code> : mask(quoted)}
        </blockquote>
      )}
      <div onKeyDown={onArrow}>
        <textarea
          ref={field}
          name="text"
          aria-label="Comment"
          rows={4}
          maxLength={MAX_TEXT_LENGTH}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
        {offered.length > 0 && (
          <div class="offered" role="group" aria-label="Earlier comments">
            <small class="quiet">Earlier comments. The down arrow goes to them.</small>
            {offered.map((it) => (
              <button key={it} type="button" onClick={() => (write(it), field.current!.focus())}>
                <span>{it}</span>
              </button>
            ))}
          </div>
        )}
      </div>
    </FormDialog>
  );
}
