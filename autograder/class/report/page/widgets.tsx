import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { withCode } from "../../../../engine/core/text";
import type { Overview } from "../data";

export interface PageProps {
  overview: Overview;
  /** The place of what is chosen in the page's list. */
  chosen: number;
}

const PAGE_SIZE = 200;

/** A long list, a page at a time, so that thousands of rows cost nothing until they are wanted. */
export function Paged<Item>(props: {
  items: Item[];
  row: (item: Item) => ComponentChildren;
  least?: number;
}): JSX.Element {
  const { items, row, least = 0 } = props;
  const [asked, setAsked] = useState(PAGE_SIZE);
  const shown = Math.max(asked, least);
  return (
    <>
      {items.slice(0, shown).map(row)}
      {items.length > shown && (
        <button class="more" onClick={() => setAsked(shown + 2 * PAGE_SIZE)}>
          Show more ({items.length - shown} left)
        </button>
      )}
    </>
  );
}

export function Row(props: {
  href: string;
  isChosen: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (props.isChosen) link.current?.scrollIntoView({ block: "nearest" });
  }, [props.isChosen]);
  return (
    <a class="row" ref={link} href={props.href} aria-current={props.isChosen}>
      {props.children}
    </a>
  );
}

export function StudentLink({ overview, chosen }: PageProps): JSX.Element {
  return (
    <a href={`#students/${chosen}`}>
      <bdi>{overview.students[chosen].name}</bdi>
    </a>
  );
}

export function Names({ overview, places }: { overview: Overview; places: number[] }): JSX.Element {
  return (
    <p class="names">
      <Paged items={places} row={(place) => <StudentLink overview={overview} chosen={place} />} />
    </p>
  );
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function prose(text: string): (string | JSX.Element)[] {
  return withCode(text, (code) => <code>{code}</code>);
}
