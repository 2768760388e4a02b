import { STAGES, type Row } from "../../autograder/server/marking/protocol";

/** "" lets everyone through. */
export interface Filters {
  search: string;
  stage: string;
  section: string;
  check: string;
  marker: string;
}

export const NO_FILTERS: Filters = { search: "", stage: "", section: "", check: "", marker: "" };
/** No marker's name begins with a space. */
export const NOBODY = " nobody";

export function isOpen({ stage }: Row): boolean {
  return stage === "needs a look" || stage === "to mark";
}

export function markersOf({ assigned, markers }: Row): string[] {
  return [...assigned.markers, ...markers];
}

/** @param label what the queue shows of the row */
export function passes(row: Row, label: string, filters: Filters): boolean {
  const { search, stage, section, check, marker } = filters;
  const plain = (text: string): string =>
    text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (
    plain(label).includes(plain(search.trim())) &&
    (!stage || (stage === "open" ? isOpen(row) : row.stage === stage)) &&
    (!section || row.section === section) &&
    (!check || row.failed.includes(check)) &&
    (!marker ||
      (marker === NOBODY ? row.assigned.markers.length === 0 : markersOf(row).includes(marker)))
  );
}

/** Work keeps its place when it turns out to be someone else's. */
export function placeKeyOf({ student, key }: Row): string {
  return student.source ?? key;
}

/** Each row's place: those who need a look first. With names hidden, the alphabet must not tell. */
export function rank(rows: Row[], hidesNames: boolean): Map<string, number> {
  const ordered = (hidesNames ? byKey(rows) : rows).toSorted(
    (one, other) => STAGES.indexOf(one.stage) - STAGES.indexOf(other.stage),
  );
  return new Map(ordered.map((row, place) => [placeKeyOf(row), place]));
}

export function byKey(rows: Row[]): Row[] {
  return rows.toSorted((one, other) => (one.key < other.key ? -1 : 1));
}
