import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { STAGES, type Row } from "../../autograder/server/marking/protocol";
import { count } from "../../engine/core/text";
import { ShareDialog } from "./dialogs/share-dialog";
import { focusStudent } from "./keys";
import type { Marking } from "./marking";
import { markersOf, NOBODY, type Filters } from "./queue-order";
import { markText } from "./words";

type Choice = [value: string, words: string];

export function Queue({ marking }: { marking: Marking }): JSX.Element {
  const { rows, checks } = marking.view.value;
  const [filters, listed] = [marking.filters.value, marking.listed.value];
  const each = (values: string[]): Choice[] =>
    [...new Set(values)]
      .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))
      .map((it) => [it, it]);
  const failures = checks.flatMap(({ id, title }): Choice[] => {
    const { length } = rows.filter(({ failed }) => failed.includes(id));
    return length > 0 || id === filters.check ? [[id, `${title} (${length})`]] : [];
  });
  const menus: [keyof Filters, label: string, all: string, Choice[]][] = [
    [
      "stage",
      "Status",
      "Any status",
      [["open", "still open"], ...STAGES.map((it): Choice => [it, it])],
    ],
    ["section", "Section", "Any section", each(rows.flatMap(({ section }) => section ?? []))],
    ["check", "Failed check", "Any check", failures],
    [
      "marker",
      "Marker",
      "Any marker",
      [...each([marking.info.marker, ...rows.flatMap(markersOf)]), [NOBODY, "not shared out"]],
    ],
  ];
  return (
    <nav class="queue" aria-label="Students">
      <div class="filters">
        <input
          type="text"
          aria-label="Find a student"
          aria-keyshortcuts="/"
          placeholder="Find a student  /"
          value={filters.search}
          onInput={({ currentTarget }) => marking.filter({ search: currentTarget.value })}
          onKeyDown={({ key }) => key === "Enter" && focusStudent()}
        />
        {menus.map(([name, label, all, choices]) => (
          <select
            key={name}
            aria-label={label}
            disabled={choices.length === 0}
            class={filters[name] ? "set" : undefined}
            value={filters[name]}
            onChange={({ currentTarget }) => marking.filter({ [name]: currentTarget.value })}
          >
            {[["", all], ...choices].map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        ))}
      </div>
      <List marking={marking} rows={listed} />
      <footer>
        <span class="quiet">{count(listed.length, "student")}</span>
        <button
          onClick={() => (marking.dialog.value = <ShareDialog marking={marking} rows={listed} />)}
        >
          Share out
        </button>
      </footer>
    </nav>
  );
}

function List({ marking, rows }: { marking: Marking; rows: Row[] }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const current = marking.key.value;
  const place = rows.findIndex(({ key }) => key === current);
  useLayoutEffect(() => {
    list.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: "nearest" });
  }, [current, place]);
  if (rows.length === 0) return <p class="nobody quiet">Nobody fits these filters.</p>;
  const names = marking.view.value.rows.map(({ student }) => student.name);
  const shared = new Set(names.toSorted().filter((name, at, all) => name === all[at + 1]));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    marking.move(event.key === "ArrowDown" ? 1 : -1);
  };
  return (
    <ul
      ref={list}
      role="listbox"
      aria-label="Queue"
      tabIndex={0}
      aria-activedescendant={place >= 0 ? `row-${current}` : undefined}
      onKeyDown={onKeyDown}
    >
      {rows.map((row) => (
        <li
          key={row.key}
          id={`row-${row.key}`}
          role="option"
          aria-selected={row.key === current}
          data-stage={row.stage}
          onClick={() => (marking.key.value = row.key)}
        >
          <bdi>
            {marking.nameOf(row)}{" "}
            {shared.has(row.student.name) && <small>{marking.idOf(row)}</small>}
          </bdi>
          <span class="status">
            {row.mark ? markText(row.mark) : row.stage.replace(" handed", "")}
          </span>
          {row.assigned.markers.length > 0 && <small>{row.assigned.markers.join(" and ")}</small>}
        </li>
      ))}
    </ul>
  );
}
