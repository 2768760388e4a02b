import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_TEXT_LENGTH } from "../../../autograder/class/marking/limits";
import type { Draft } from "../../../autograder/class/marking/decision";
import { messageOf, UserError } from "../../../engine/core/fault";
import { Dialog } from "../../ui/dialog";
import type { Marking } from "../marking";
import { numberIn } from "../words";

export interface Answers {
  text(name: string): string;
  /** Refuses what is no number, or is out of range. */
  number(name: string, low: number, high: number): number;
}

interface FormDialogProps {
  marking: Marking;
  title: string;
  /** The words on the button that saves. */
  verb?: string;
  decide: (answers: Answers) => Draft | Draft[];
  onSaved?: () => void;
  /** More buttons. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** A dialog that ends in decisions. It stays open, with all that was typed, until they are saved. */
export function FormDialog(props: FormDialogProps): JSX.Element {
  const { marking, title, verb = "Save", decide, onSaved, tools, children } = props;
  const [error, setError] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const first = (selector: string): HTMLElement | null => form.current!.querySelector(selector);
    (first("[data-first]") ?? first("input:checked") ?? first("input, textarea, select"))?.focus();
  }, []);
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    try {
      await marking.save(...[decide(answersIn(form.current!))].flat());
      onSaved?.();
      marking.closeDialog();
    } catch (refusal) {
      setError(`Not saved. ${messageOf(refusal)}`);
      setSaving(false);
    }
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): unknown =>
    key === "Enter" && (ctrlKey || metaKey) && form.current!.requestSubmit();
  return (
    <Dialog title={title} onClose={marking.closeDialog}>
      <form ref={form} onSubmit={onSubmit} onKeyDown={onKeyDown}>
        {children}
        {error && (
          <p class="wrong" role="alert">
            {error}
          </p>
        )}
        <div class="actions">
          {tools}
          <button class="primary" type="submit" aria-disabled={isSaving}>
            {isSaving ? "Saving…" : verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function answersIn(form: HTMLFormElement): Answers {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name) ?? "");
  return {
    text,
    number: (name, low, high) => {
      const value = numberIn(text(name));
      if (value >= low && value <= high) return value;
      throw new UserError(`Give a number from ${low} to ${high}.`);
    },
  };
}

export function TextField(props: {
  label: string;
  name: string;
  initial?: string | number;
}): JSX.Element {
  const { label, name, initial = "" } = props;
  return (
    <label class="field">
      {label}
      <input
        type="text"
        name={name}
        defaultValue={String(initial)}
        required
        maxLength={MAX_TEXT_LENGTH}
        autocomplete="off"
      />
    </label>
  );
}

export function ReasonField({ initial }: { initial?: string }): JSX.Element {
  return <TextField label="Reason, which the student will read" name="reason" initial={initial} />;
}
