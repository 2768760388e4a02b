import type { JSX } from "preact";
import { placeOf } from "../../autograder/class/marking/comments";
import type { Decision } from "../../autograder/class/marking/decision";
import { inForce } from "../../autograder/class/marking/topics";
import { Signature } from "./decision-list";
import { CommentDialog, type CommentPlace } from "./dialogs/comment-dialog";
import { topicFor, withdrawing } from "./drafts";
import { useKeys } from "./keys";
import type { Screen } from "./screen";

export function startComment(screen: Screen, place: CommentPlace): void {
  screen.marking.dialog.value = <CommentDialog {...screen} place={place} />;
}

export function CommentCard(
  props: Screen & { decision: Decision<"comment" | "shared comment"> },
): JSX.Element {
  const { marking, view, mask, decision } = props;
  const { action } = decision;
  const sharers = action.type === "shared comment" ? view.sameMistake[action.check] : undefined;
  const isAdrift = action.type === "comment" && action.at && !placeOf(action.at, view.files);
  return (
    <div class="comment">
      {isAdrift && <code class="quiet">{mask(action.at!.code.trim())}</code>}
      {sharers !== undefined && (
        <small class="badge">
          For {sharers > 1 ? `the ${sharers}` : "anyone"} with this mistake
        </small>
      )}
      <p>{mask(action.text)}</p>
      <Signature {...decision} />
      <button
        onClick={() =>
          (marking.dialog.value = <CommentDialog {...props} place={action} earlier={action} />)
        }
      >
        Edit
      </button>
      <button onClick={() => marking.saveOrTell(withdrawing(view, topicFor(view, action)!))}>
        {sharers === undefined ? "Delete" : "Delete for all"}
      </button>
    </div>
  );
}

/** Those on the whole, and those whose line is gone. */
export function OverallComments(screen: Screen): JSX.Element {
  const { topics, files } = screen.view;
  const start = (): void => startComment(screen, { type: "comment" });
  useKeys({ o: start });
  return (
    <section aria-label="Comments on the whole">
      <h3>
        Comments
        <button aria-keyshortcuts="o" onClick={start}>
          Comment overall <kbd>o</kbd>
        </button>
      </h3>
      {inForce(topics, "comment")
        .filter(({ action }) => !placeOf(action.at, files))
        .map((decision) => (
          <CommentCard key={decision.action.comment} {...screen} decision={decision} />
        ))}
    </section>
  );
}
