import type { JSX } from "preact";
import { inForce } from "../../autograder/class/marking/topics";
import type { CheckResult } from "../../autograder/runner/result";
import type { Suspect } from "../../autograder/why/answer";
import { count } from "../../engine/core/text";
import { Icon } from "../ui/icon";
import { Place } from "../ui/place";
import { Prose } from "../ui/prose";
import { get } from "./api";
import { CommentCard, startComment } from "./comments";
import { OverruleDialog } from "./dialogs/case-dialogs";
import { useKeys } from "./keys";
import type { Screen } from "./screen";
import { useLingering } from "./use-lingering";

interface CheckListProps extends Screen {
  openId?: string;
  onOpen: (id: string | null) => void;
}

const SIGNS = { passed: "tick", failed: "cross", blocked: "lock" } as const;
/** Later than the clip, which is quicker to make. */
const SUSPECTS_WAIT_MS = 350;

/** The failures, with the rest folded away. */
export function CheckList(props: CheckListProps): JSX.Element | null {
  const { result } = props.view.record;
  if (!result) return null;
  const rows = (status: CheckResult["status"]): JSX.Element[] =>
    result.checks
      .filter((it) => it.status === status)
      .map((it) => <Check key={it.id} {...props} check={it} />);
  return (
    <section class="checks" aria-label="Checks">
      <h3>
        Checks
        <span class="quiet">
          {result.score} of {result.maxScore}, {result.level}
          {result.grade && `, ${result.grade}`}
        </span>
      </h3>
      {rows("failed").length > 0 && <ul>{rows("failed")}</ul>}
      {(["blocked", "passed"] as const).map(
        (status) =>
          rows(status).length > 0 && (
            <details key={status}>
              <summary>
                {rows(status).length} {status}
              </summary>
              <ul>{rows(status)}</ul>
            </details>
          ),
      )}
      {result.output && (
        <details>
          <summary>What the code printed</summary>
          <pre>{props.mask(result.output)}</pre>
        </details>
      )}
    </section>
  );
}

function Check(props: CheckListProps & { check: CheckResult }): JSX.Element {
  const { view, check, openId, onOpen } = props;
  const { id, status, title, points, maxPoints } = check;
  const isOpen = id === openId;
  const isOverruled = view.record.marking?.overruled.some((it) => it.check === id);
  const comments = inForce(view.topics, "shared comment").filter(
    ({ action }) => action.check === id,
  );
  return (
    <li class={isOpen ? "check open" : "check"} data-check={id} data-status={status}>
      <button class="heading" aria-expanded={isOpen} onClick={() => onOpen(isOpen ? null : id)}>
        <Icon name={SIGNS[status]} />
        <span class="unseen">{status}: </span>
        <span class="title">{title}</span>
        {isOverruled && <span class="badge">overruled</span>}
        <span class="quiet">
          {points}/{maxPoints}
        </span>
      </button>
      {isOpen && <Detail {...props} />}
      {comments.map((decision) => (
        <CommentCard key={decision.action.comment} {...props} decision={decision} />
      ))}
      {isOpen && status === "failed" && <Suspects {...props} />}
    </li>
  );
}

function Detail(props: Screen & { check: CheckResult }): JSX.Element {
  const { marking, view, mask, check } = props;
  const { id, status, message, location } = check;
  const tellAll = (): unknown =>
    status === "failed" &&
    startComment(props, { type: "shared comment", check: id, message: message.split("\n")[0] });
  const overrule = (): unknown => (marking.dialog.value = <OverruleDialog {...props} />);
  useKeys({ e: tellAll, v: overrule });
  const others = view.sameMistake[id] - 1;
  return (
    <div class="detail">
      {message && (
        <p class="why">
          <Prose text={mask(message)} />
        </p>
      )}
      <div class="actions">
        {status === "failed" && (
          <button aria-keyshortcuts="e" onClick={tellAll}>
            {others > 0 ? `Comment, for ${count(others, "other")} too` : "Comment on this mistake"}{" "}
            <kbd>e</kbd>
          </button>
        )}
        <button aria-keyshortcuts="v" onClick={overrule}>
          Overrule <kbd>v</kbd>
        </button>
        {location && <Place at={location} onJump={(at) => (marking.cursor.value = at)} />}
      </div>
    </div>
  );
}

function Suspects({ marking, view, mask, check }: Screen & { check: CheckResult }): JSX.Element {
  const address = `students/${view.row.key}/suspects/${encodeURIComponent(check.id)}`;
  const { value, error } = useLingering(
    (signal) => get<Suspect[] | null>(address, signal),
    [address],
    SUSPECTS_WAIT_MS,
  );
  if (value === undefined)
    return <p class="suspects quiet">{error ?? "Looking for suspect lines…"}</p>;
  if (!value?.length) return <p class="suspects quiet">No line stands out.</p>;
  return (
    <ol class="suspects" aria-label="Suspect lines">
      {value.map((suspect) => (
        <li>
          <Place
            at={suspect}
            onJump={({ file, line }) => (marking.cursor.value = { file, line })}
          />{" "}
          <code>{mask(suspect.code)}</code>
          <p class="quiet">
            <Prose text={mask(suspect.reason)} />
          </p>
        </li>
      ))}
    </ol>
  );
}
