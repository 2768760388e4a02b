import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { HINTS_FILE, type Assignment } from "../../autograder/catalog/assignment";
import { taskOf, type Task } from "../../autograder/catalog/tasks";
import { allPass, byPart, type CheckResult } from "../../autograder/runner/result";
import { failuresOf, passedCount, unsureNotice } from "../../autograder/runner/verdicts";
import type { Location } from "../../engine/core/fault";
import { Library } from "../site/library";
import { requestJson } from "../site/request";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Message } from "../ui/message";
import { CheckRow } from "./check-row";
import type { Checker } from "./checker";
import { ERRORS, isSyntaxError, newsToTell, withErrorsApart } from "./errors-apart";

interface ChecksPanelProps {
  assignment: Assignment;
  checker: Checker;
  onJump: (location: Location) => void;
  onWatch: (check: CheckResult) => void;
  hidden: boolean;
  /** What goes under the open failure. */
  suspectsFor: (check: CheckResult) => JSX.Element | undefined;
}

/** The checks by part. The failure to mend next is open. */
export function ChecksPanel(props: ChecksPanelProps): JSX.Element {
  const { assignment, checker, onJump, onWatch, hidden } = props;
  const { value: tasks = [] } = useLoaded(
    () => requestJson<Task[]>(new Library(assignment.game.id).address(HINTS_FILE)),
    [assignment],
  );
  const [chosen, choose] = useState<string | null>();
  const [hintsShown, setHintsShown] = useState<Record<string, number>>({});
  const panel = useRef<HTMLDivElement>(null);
  const { graded, problem, isChecking } = checker.progress.value;
  const news = newsToTell(checker.progress.value);
  const result = useMemo(() => graded && withErrorsApart(graded), [graded]);
  const isUnmet = ({ id, status }: CheckResult): boolean => id === chosen && status !== "passed";
  const open =
    chosen === null
      ? undefined
      : (result?.checks.find(isUnmet) ?? (result && failuresOf(result)[0]));

  useEffect(() => {
    if (chosen === null) choose(undefined);
  }, [result]);
  useEffect(() => {
    const element = panel.current;
    if (!element) return;
    // An observer is called once at the start, and again when a notice or the window takes room.
    const observer = new ResizeObserver(() =>
      element.querySelector(".check.open")?.scrollIntoView({ block: "nearest" }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [open?.id, open?.message, hidden]);
  useEffect(() => {
    panel.current?.querySelector(".hint:last-child")?.scrollIntoView({ block: "nearest" });
  }, [hintsShown]);

  if (hidden) return <></>;
  if (problem !== undefined) {
    return (
      <Message>
        {problem} <button onClick={() => checker.run()}>Try again</button>
      </Message>
    );
  }
  if (!graded || !result) return <Message>Running the checks…</Message>;

  // The panel scrolls to the open check, so that is where this is seen.
  const doubt = result.unsure && (
    <p class="hint">
      <Icon name="warning" /> {unsureNotice(result)}
    </p>
  );
  const row = (check: CheckResult): JSX.Element => {
    const task = isSyntaxError(check) ? undefined : taskOf(tasks, check.id);
    const shown = hintsShown[task?.title ?? ""] ?? 0;
    return (
      <CheckRow
        key={check.id}
        check={check}
        isOpen={check === open}
        hints={task?.hints ?? []}
        hintsShown={shown}
        onToggle={() => choose(check === open ? null : check.id)}
        onHint={() => task && setHintsShown({ ...hintsShown, [task.title]: shown + 1 })}
        onJump={onJump}
        onWatch={graded.clips.includes(check.id) ? () => onWatch(check) : undefined}
      >
        {doubt}
        {check === open && check.status === "failed" && props.suspectsFor(check)}
      </CheckRow>
    );
  };
  return (
    <div class="checks" ref={panel} aria-busy={isChecking}>
      {result.level === "excellent" ? (
        <p class="news good">
          <Icon name="star" /> {allPass(result)} Download the zip and hand it in.
        </p>
      ) : (
        news && (
          <p class={news.isGood ? "news good" : "news"} title={news.text}>
            <Icon name={news.isGood ? "tick" : "warning"} /> {news.text}
          </p>
        )
      )}
      {!open && doubt}
      {result.notes.map((note) => (
        <p>Note: {note}</p>
      ))}
      {[...byPart(result.checks)].map(([part, checks]) => {
        const passed = passedCount(checks);
        return (
          <details key={part} open={passed < checks.length}>
            <summary data-landing>
              <h2>{part}</h2>
              <span hidden={part === ERRORS}>
                {passed === checks.length && <Icon name="tick" />} {passed} of {checks.length}
              </span>
            </summary>
            <ul>{checks.map(row)}</ul>
          </details>
        );
      })}
      {result.output && (
        <details>
          <summary>
            <h2>What your code printed in the checks</h2>
          </summary>
          <pre>{result.output}</pre>
        </details>
      )}
    </div>
  );
}
