import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Action } from "../../../autograder/class/marking/decision";
import { agreed } from "../../../autograder/class/marking/topics";
import type { CheckResult } from "../../../autograder/runner/result";
import { UserError } from "../../../engine/core/fault";
import { CourseTime } from "../course-time";
import { draftOf } from "../drafts";
import type { Screen } from "../screen";
import { FormDialog, ReasonField, TextField, type Answers } from "./form-dialog";

export function AttemptDialog({ marking, view, mask }: Screen): JSX.Element {
  return (
    <FormDialog
      marking={marking}
      title="Which attempt counts?"
      verb="Grade this attempt"
      decide={({ text }) => draftOf(view, { type: "attempt", source: text("source") })}
    >
      <div class="choices">
        {view.attempts.map(({ source, submittedAt, isGraded }, at) => (
          <label>
            <input type="radio" name="source" value={source} defaultChecked={isGraded} required />
            <span>
              <b>Attempt {at + 1}</b> {submittedAt && <CourseTime iso={submittedAt} />}
              <small class="quiet">{mask(source)}</small>
            </span>
          </label>
        ))}
      </div>
      <p class="quiet">
        Lateness goes by the attempt that you choose. To take one file from another attempt, use
        Files.
      </p>
    </FormDialog>
  );
}

export function AcceptDialog({ marking, view, mask }: Screen): JSX.Element {
  const earlier = agreed(view.topics, "accept").flatMap(({ action }) => action.doubts);
  const doubts = [...earlier, ...view.problems.doubts];
  return (
    <FormDialog
      marking={marking}
      title="Let the result stand"
      decide={({ text }) => draftOf(view, { type: "accept", doubts, reason: text("reason") })}
    >
      <p>
        The checks' {view.record.result!.score} of {view.record.result!.maxScore} will count, in
        spite of this:
      </p>
      {view.problems.doubts.map((doubt) => (
        <blockquote>{mask(doubt)}</blockquote>
      ))}
      <ReasonField />
    </FormDialog>
  );
}

export function OverruleDialog({
  marking,
  view,
  check,
}: Screen & { check: CheckResult }): JSX.Element {
  const passes = check.status !== "passed";
  return (
    <FormDialog
      marking={marking}
      title="Overrule a check"
      verb={`Count it as ${passes ? "passed" : "failed"}`}
      decide={({ text }) =>
        draftOf(view, { type: "overrule", check: check.id, passes, reason: text("reason") })
      }
    >
      <blockquote>{check.title}</blockquote>
      <ReasonField />
    </FormDialog>
  );
}

const ADJUSTMENTS = {
  add: "Add or take off points",
  score: "Set the score, whatever the checks, the marks by eye and lateness say",
  grade: "Set the letter",
  lateDays: "Say how late it was",
} as const;

type Adjustment = keyof typeof ADJUSTMENTS;

export function AdjustDialog({ marking, view }: Screen): JSX.Element {
  const asks = (word: RegExp): boolean => view.problems.others.some((it) => word.test(it));
  const [type, setType] = useState<Adjustment>(
    asks(/letter/) ? "grade" : asks(/late/) ? "lateDays" : view.record.result ? "add" : "score",
  );
  const earlier = agreed(view.topics, type).at(0)?.action;
  // The gradebook may be out of 100, so the scale must be in sight.
  const labels = {
    add: `Points, on the scale of ${view.maxScore}, with a minus to take them off`,
    score: `Score, out of ${view.maxScore}`,
    grade: "Letter",
    lateDays: "Days late",
  };
  const actionOf = ({ text, number }: Answers): Action => {
    const reason = text("reason");
    if (type === "grade") return { type, value: text("value"), reason };
    const value = number("value", type === "add" ? -10_000 : 0, type === "lateDays" ? 365 : 10_000);
    if (type === "lateDays" && !Number.isInteger(value))
      throw new UserError("Give a whole number of days.");
    return { type, value, reason };
  };
  return (
    <FormDialog
      marking={marking}
      title="Adjust the mark"
      decide={(answers) => draftOf(view, actionOf(answers))}
    >
      <div class="choices">
        {(Object.keys(ADJUSTMENTS) as Adjustment[]).map((it) => (
          <label>
            <input type="radio" name="type" checked={it === type} onChange={() => setType(it)} />
            {ADJUSTMENTS[it]}
          </label>
        ))}
      </div>
      <div key={type}>
        <TextField label={labels[type]} name="value" initial={earlier?.value} />
        <ReasonField initial={earlier?.reason} />
      </div>
      {earlier && <p class="quiet">This takes the place of the earlier one.</p>}
    </FormDialog>
  );
}
