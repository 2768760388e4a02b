import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface Tab<Id extends string> {
  id: Id;
  face: ComponentChildren;
  title?: string;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: Tab<Id>[];
  current?: Id;
  onChoose: (id: Id) => void;
}

/** A row of tabs. It is one stop for the Tab key, and the arrows move along it. */
export function Tabs<Id extends string>(props: TabsProps<Id>): JSX.Element {
  const { label, tabs, current, onChoose } = props;
  const row = useRef<HTMLDivElement>(null);
  const at = Math.max(
    0,
    tabs.findIndex(({ id }) => id === current),
  );
  useEffect(() => {
    row.current?.children[at]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    const index = (to + tabs.length) % tabs.length;
    event.preventDefault();
    onChoose(tabs[index].id);
    (row.current?.children[index] as HTMLElement).focus();
  };
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      ref={row}
      onKeyDown={onKeyDown}
      onWheel={scrollSideways}
    >
      {tabs.map(({ id, face, title }, index) => (
        <button
          key={id}
          role="tab"
          title={title}
          aria-selected={id === current}
          tabIndex={index === at ? 0 : -1}
          onClick={() => onChoose(id)}
        >
          {face}
        </button>
      ))}
    </div>
  );
}

/** Most mice have no other way along a row that is too long. */
function scrollSideways({ currentTarget, deltaX, deltaY, ctrlKey }: WheelEvent): void {
  if (deltaX === 0 && !ctrlKey) (currentTarget as HTMLElement).scrollBy(deltaY, 0);
}
