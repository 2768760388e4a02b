import type { Row } from "../../../engine/terminal/rows";
import { TEXT_STYLES } from "../rows";

/** What gets room on the dashboard, the most needed first. */
const PRIORITIES = [
  "verdict",
  "hint",
  "notes",
  "suspect",
  "rule",
  "lastPrinted",
  "firstTypeError",
  "detail",
] as const;

/** A part of the dashboard, in ever longer versions, so that no sentence is cut in the middle. */
export interface Section {
  versions: [priority: (typeof PRIORITIES)[number], rows: Row[]][];
  /** What to call it when it is left out. */
  name?: string;
}

/** The longest versions that fit, with blank rows between them where there are rows to spare. */
export function fitSections(all: Section[], height: number): Row[] {
  const sections = all.filter(({ versions }) => versions.some(([, rows]) => rows.length > 0));
  const longest = sections.flatMap(({ versions }) => versions[versions.length - 1][1]);
  // The last row then says where the rest is.
  const isCut = longest.length > height;
  let spare = height - +isCut;
  const shown = sections.map((): Row[] => []);
  for (const turn of PRIORITIES) {
    for (const [at, { versions }] of sections.entries()) {
      for (const [priority, rows] of versions) {
        const added = rows.length - shown[at].length;
        if (priority === turn && added <= spare) [shown[at], spare] = [rows, spare - added];
      }
    }
  }
  const rows = shown
    .filter((section) => section.length > 0)
    .flatMap((section, at) => (at > 0 && at <= spare ? [[], ...section] : section));
  if (!isCut) return rows;
  const names = sections.flatMap(({ name }, at) => (shown[at].length === 0 && name) || []);
  const rest = names.length > 0 ? new Intl.ListFormat("en").format(names) : "the rest";
  return [...rows, [[`  ... press a for ${rest}`, TEXT_STYLES.faint]]];
}
