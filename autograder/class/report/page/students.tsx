import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../../../engine/core/text";
import type { StudentRow } from "../data";
import { StudentView } from "./student";
import { Paged, Row, type PageProps } from "./widgets";

const scoreOf = ({ mark }: StudentRow): number => mark?.score ?? -1;
const ORDERS: Record<string, (one: StudentRow, other: StudentRow) => number> = {
  "By name": () => 0,
  "Highest first": (one, other) => scoreOf(other) - scoreOf(one),
  "Lowest first": (one, other) => scoreOf(one) - scoreOf(other),
};

export function StudentsPage({ overview, chosen }: PageProps): JSX.Element {
  const { students } = overview;
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState("By name");
  const places = useMemo(
    () =>
      [...students.keys()]
        .filter((place) => wordsOf(students[place]).includes(plain(search.trim())))
        .sort((one, other) => ORDERS[order](students[one], students[other])),
    [search, order],
  );
  if (!students.at(chosen)) return <p class="notice">There is no such student.</p>;
  return (
    <main class="split">
      <nav class="list" aria-label="Students">
        <div class="tools">
          <input
            type="search"
            aria-label="Search"
            placeholder="Name, id or level"
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          <select
            aria-label="Order"
            onChange={({ currentTarget }) => setOrder(currentTarget.value)}
          >
            {Object.keys(ORDERS).map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </div>
        {places.length === 0 && <p class="notice">Nobody matches.</p>}
        <Paged
          items={places}
          least={places.indexOf(chosen) + 2}
          row={(place) => {
            const { name, id, mark, status, level, lateDays, isOnlyUnmarked } = students[place];
            const standing = mark ? level : isOnlyUnmarked ? "not marked yet" : status;
            const late = lateDays && `${count(lateDays, "day")} late`;
            return (
              <Row key={place} href={`#students/${place}`} isChosen={place === chosen}>
                <span>
                  <bdi>{name}</bdi>
                  <small>{[id, standing, late].filter(Boolean).join(" · ")}</small>
                </span>
                <b>{mark ? (mark.grade ?? mark.score) : "–"}</b>
              </Row>
            );
          }}
        />
      </nav>
      <StudentView key={chosen} overview={overview} chosen={chosen} />
    </main>
  );
}

function wordsOf({ name, id, status, level }: StudentRow): string {
  return plain([name, id, status, level].join("\n"));
}

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
