import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../../autograder/class/marking/decision";
import { inForce } from "../../../autograder/class/marking/topics";
import type { Result } from "../../../autograder/runner/result";
import { UserError, type Location } from "../../../engine/core/fault";
import { useLoaded } from "../../ui/hooks";
import { post } from "../api";
import { draftOf } from "../drafts";
import type { Screen } from "../screen";
import { FormDialog, ReasonField, TextField } from "./form-dialog";

export function RepairDialog({ marking, view, mask, at }: Screen & { at: Location }): JSX.Element {
  const { file, line } = at;
  const earlier = inForce(view.topics, "repair").find(
    ({ action }) => action.file === file && action.line === line,
  )?.action;
  const now = view.files[file].split("\n")[line - 1] ?? "";
  const before = earlier?.before ?? now;
  const indent = /^\s*/.exec(now)![0];
  const [typed, setTyped] = useState(now.trimStart());
  const [tried, setTried] = useState<string>();
  const repairOf = (text: string, deduction = 0, reason = "A trial"): Draft =>
    draftOf(view, { type: "repair", file, line, before, after: indent + text, deduction, reason });
  const { value: result, error } = useLoaded(
    async () =>
      tried === undefined
        ? undefined
        : post<Result>(`students/${view.row.key}/trial`, [repairOf(tried)]),
    [tried],
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setTried((event.currentTarget as HTMLInputElement).value);
  };
  const failure = result?.checks.find(({ status }) => status === "failed");
  return (
    <FormDialog
      marking={marking}
      title={`Repair ${mask(file)}:${line}`}
      verb="Grade with this repair"
      decide={({ number, text }) => {
        if (indent + typed === before) throw new UserError("The line is as the student had it.");
        return repairOf(typed, number("deduction", 0, 10_000), text("reason"));
      }}
      tools={
        <button type="button" onClick={() => setTried(typed)}>
          Try it
        </button>
      }
    >
      <blockquote>
        <code>{mask(before.trim()) || "An empty line"}</code>
      </blockquote>
      <label class="field">
        Change it to. Enter tries it, and saves nothing.
        <input
          type="text"
          class="code-line"
          spellcheck={false}
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      <p class="trial" role="status">
        {tried !== typed
          ? `The checks give ${view.record.result?.score ?? "nothing"} as it is.`
          : !result
            ? (error ?? "Running the checks…")
            : [
                <b>
                  With this the checks give {result.score} of {result.maxScore}, and without it{" "}
                  {view.record.result?.score}.
                </b>,
                failure && ` First failure: ${mask(failure.message.split("\n")[0])}`,
              ]}
      </p>
      <TextField label="Points to take off" name="deduction" initial={earlier?.deduction} />
      <ReasonField initial={earlier?.reason} />
    </FormDialog>
  );
}
