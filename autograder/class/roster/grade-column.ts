// What the column of marks accepts.
import { UserError } from "../../../engine/core/fault";
import { headingKey, isAboutStudent } from "./headings";
import { decimalSignOf, numberIn } from "./numbers";
import type { Roster } from "./roster";

interface ColumnPlace {
  heading: string;
  /** Where it is, or where it is to be put. */
  index: number;
  isNew: boolean;
}

export interface GradeColumn extends ColumnPlace {
  /** "letters": nothing else will import. "text": a letter if there is one. */
  takes: "points" | "letters" | "text";
  /** The only letters that it takes, where the sheet lists them, the lowest first. */
  scale?: string[];
  /** The full mark, where the sheet states one. */
  outOf?: number;
  decimalSign: "." | ",";
}

/** "Froggy /20", "Froggy (out of 20)", "Froggy [20 pts]" and "Froggy %". */
export const FULL_MARK_IN_HEADING =
  /[([]?\s*(?:(?:\/|out of|max\.?)\s*([\d.,]+)|([\d.,]+)\s*(?:pts|points|marks)|(?<![\d\s(])\s*[([]?%)\s*[)\]]?\s*$/i;
/** Kinds of D2L item that take no part marks, or that D2L works out itself. */
const D2L_NOT_NUMERIC = /Points Grade\s*<(Pass\W?Fail|Select\W?Box|Formula|Calculated)/i;

export function describeColumn(roster: Roster, place: ColumnPlace): GradeColumn {
  const { fileName, site } = roster;
  const { heading } = place;
  const column = { ...place, decimalSign: decimalSign(roster, place) };
  const scale = site === "Moodle" ? firstCellUnder(roster, "scale") : undefined;
  if (scale !== undefined) {
    return { ...column, takes: "letters", scale: scale.split("\n").map((word) => word.trim()) };
  }
  if (/\bGrade Symbol\b/i.test(heading)) return { ...column, takes: "letters" };
  const isText = site === "D2L" ? /\bText Grade\b/i : /\b(Text Grade|Letter)\b/i;
  if (site !== "Canvas" && isText.test(heading)) return { ...column, takes: "text" };

  const refuse = (fact: string): UserError =>
    new UserError(
      `${fileName} ${fact}. ` +
        "Give the item a number of points on the course site, and export the sheet again.",
    );
  const kind = D2L_NOT_NUMERIC.exec(heading)?.[1];
  if (kind) throw refuse(`says that "${heading}" is a ${kind} item, which takes no score`);
  const stated = place.isNew ? undefined : statedMaximum(roster, place)?.trim() || undefined;
  if (stated === undefined && site === "Canvas" && /\(\d+\)\s*$/.test(heading)) {
    throw refuse(`has no "Points Possible" for "${heading}"`);
  }
  const outOf = stated === undefined ? undefined : numberIn(stated);
  if (outOf !== undefined && !(outOf > 0)) {
    throw refuse(`says that "${heading}" is out of "${stated}"`);
  }
  return { ...column, takes: "points", outOf };
}

function statedMaximum(roster: Roster, { heading, index }: ColumnPlace): string | undefined {
  if (roster.site === "Canvas") return roster.pointsPossible?.[index];
  const inHeading = roster.site ? null : FULL_MARK_IN_HEADING.exec(heading);
  return (
    roster.pointsPossible?.[index] ??
    firstCellUnder(roster, "maximumgrade") ??
    /Max\W?Points:\s*([\d.,]+)/i.exec(heading)?.[1] ??
    (inHeading ? (inHeading[1] ?? inHeading[2] ?? "100") : undefined)
  );
}

function firstCellUnder({ sheet, students }: Roster, key: string): string | undefined {
  return students[0].cells[sheet.header.map(headingKey).indexOf(key)];
}

/** As the column's own numbers have it, or else the rest of the sheet's. */
function decimalSign(roster: Roster, place: ColumnPlace): "." | "," {
  const { header, rows, dialect } = roster.sheet;
  const own = place.isNew
    ? []
    : [statedMaximum(roster, place) ?? "", ...rows.map((row) => row[place.index])];
  const columns = [...header.keys()].filter((column) => !isAboutStudent(header[column]));
  const others = rows.flatMap((row) => columns.map((column) => row[column]));
  // A spreadsheet separates with semicolons where the comma is taken for decimals.
  const usual = dialect.delimiter === ";" && !roster.site ? "," : ".";
  return decimalSignOf(own) ?? decimalSignOf(others) ?? usual;
}
