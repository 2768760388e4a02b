import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ManualMark } from "../../autograder/class/marks/results";
import { draftOf, topicFor, withdrawing } from "./drafts";
import { focusStudent, useKeys } from "./keys";
import type { Screen } from "./screen";
import { numberIn } from "./words";

const fields = (): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>(".by-eye input"),
];

export function ManualMarks(screen: Screen): JSX.Element | null {
  const items = screen.view.record.marking?.manual ?? [];
  useKeys({ m: () => (fields().find(({ value }) => value === "") ?? fields().at(0))?.focus() });
  if (items.length === 0) return null;
  return (
    <section class="by-eye" aria-label="Marks by eye">
      <h3>
        <span>
          Marks by eye <kbd>m</kbd>
        </span>
      </h3>
      {items.map((item) => (
        <Field key={item.id} {...screen} item={item} />
      ))}
    </section>
  );
}

function Field({ marking, view, item }: Screen & { item: ManualMark }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  // Another marker's mark may arrive while this one is typed. That is a clash, since it was not seen.
  const seen = useRef(view);
  const saved = String(item.points ?? "");
  const isFit = (text: string): boolean =>
    text.trim() === "" || (numberIn(text) >= 0 && numberIn(text) <= item.maxPoints);
  const isWrong = typed !== undefined && !isFit(typed);

  const save = async (text: string): Promise<void> => {
    if (typed === undefined && text === saved) return;
    if (!isFit(text)) return;
    const action = { type: "manual", item: item.id, points: numberIn(text) } as const;
    const topic = topicFor(seen.current, action);
    const draft = text.trim()
      ? draftOf(seen.current, action)
      : topic && withdrawing(seen.current, topic);
    if (draft && text !== saved) await marking.saveOrTell(draft);
    setTyped((now) => (now === text ? undefined : now));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const field = event.currentTarget as HTMLInputElement;
    if (event.key !== "Enter" || !isFit(field.value)) return;
    const next = fields().at(fields().indexOf(field) + 1);
    if (next) next.focus();
    else focusStudent();
  };
  return (
    <label class={item.points === null ? "unmarked" : undefined}>
      <span>{item.title}</span>
      <small class={isWrong ? "wrong" : "quiet"} role="status">
        {isWrong ? `Not saved: give 0 to ${item.maxPoints}.` : item.marker}
      </small>
      <input
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-invalid={isWrong}
        value={typed ?? saved}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => {
          if (typed === undefined) seen.current = view;
          setTyped(currentTarget.value);
        }}
        onBlur={({ currentTarget }) => void save(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <span class="out-of">of {item.maxPoints}</span>
    </label>
  );
}
