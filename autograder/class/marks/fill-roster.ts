// The instructor's own sheet, with the marks in one column.
import { count } from "../../../engine/core/text";
import type { GradeColumn } from "../roster/grade-column";
import { END_OF_LINE, headingKey, isAboutStudent } from "../roster/headings";
import { isNumeric } from "../roster/numbers";
import type { Enrolled, Roster } from "../roster/roster";
import { writeSheet, type Sheet } from "../roster/sheet";
import { cellFor, isExcusedIn, isSameMark } from "./cells";
import type { Gradebook, KeptCell } from "./gradebook";
import type { FinalMark, StudentRecord } from "./results";
import type { WrittenMarks } from "./written-marks";

interface Filling {
  column: GradeColumn;
  records: ReadonlyMap<Enrolled, StudentRecord>;
  written: Pick<WrittenMarks, "recognise" | "add">;
  /** Whether marks that no run wrote are replaced too. */
  replace?: boolean;
  /** The course's own letters. */
  letters?: string[];
}

/** The cell of a student who has no mark stays as it was, and so does one that a person filled. */
export function filledGradebook(roster: Roster, filling: Filling): Gradebook {
  const { sheet, site } = roster;
  const { column, records, written } = filling;
  const { index, heading, isNew } = column;
  const maxScore = [...records.values()].find(({ mark }) => mark)?.mark?.maxScore;
  const cells = new Map<string[], string>();
  const kept: KeptCell[] = [];
  let replaced = 0;
  for (const [student, record] of records) {
    if (!record.mark) continue;
    const before = isNew ? "" : student.cells[index].trim().replace(/^-$/, "");
    const after = cellFor(withinSiteLimit(record.mark, site), column);
    const isOurs = written.recognise(student, before);
    if (isSameMark(before, after)) continue;
    const why = student.worksheet?.isLocked
      ? "Moodle has locked the grade, and an import would skip it."
      : before === "" || isOurs
        ? undefined
        : isExcusedIn(student.cells, column)
          ? "To mark it, and count any lateness, empty the cell in the roster."
          : whyKept(before, filling);
    if (why) {
      const has = before === "" ? "" : `The roster has ${before}. `;
      kept.push({ student: record, why: `${has}The work earns ${after}. ${why}` });
      continue;
    }
    if (before !== "") replaced++;
    cells.set(student.cells, after);
    written.add(student, after);
  }
  // Canvas would otherwise take the points as out of whatever its item of that name is worth.
  const fullMarks = column.outOf === undefined && maxScore !== undefined && roster.pointsPossible;
  if (fullMarks) cells.set(fullMarks, String(maxScore).replace(".", column.decimalSign));

  const put = (row: string[], cell: string | undefined): string[] =>
    row.toSpliced(index, isNew ? 0 : 1, cell ?? (isNew ? "" : row[index]));
  const whole = {
    ...sheet,
    header: put(sheet.header, heading),
    rows: sheet.rows.map((row) => put(row, cells.get(row))),
  };
  const filled = site === "Canvas" || site === "D2L" ? forImport(whole, index, site) : whole;
  const isResaved =
    site && (sheet.dialect.delimiter !== "," || sheet.dialect.encoding === "utf-16");
  const remarks = [
    `The marks are in the ${isNew ? "new " : ""}column "${heading}"${scaleOf(column, maxScore)}.`,
    whole.header.some((it) => !filled.header.includes(it)) &&
      "The roster's other grade columns were left out, so that the import cannot change them.",
    replaced > 0 && `${count(replaced, "mark")} that the roster already had changed in grades.csv.`,
    isResaved &&
      `grades.csv is saved like your roster. If ${site} refuses it, use the sheet just as ${site} exports it.`,
  ].filter((remark) => typeof remark === "string");
  return { bytes: writeSheet(filled), remarks, kept };
}

/** Moodle's import skips a mark above the maximum without a word. */
function withinSiteLimit(mark: FinalMark, site: Roster["site"]): FinalMark {
  return site === "Moodle" ? { ...mark, score: Math.min(mark.score, mark.maxScore) } : mark;
}

function whyKept(cell: string, { column, replace, letters = [] }: Filling): string | undefined {
  const isLetter =
    /^([A-F][+-]?|[\d.,]+ of [\d.,]+)$/.test(cell) ||
    [...letters, ...(column.scale ?? [])].includes(cell);
  if (!isNumeric(cell) && !(column.takes !== "points" && isLetter)) {
    return "To use that, empty the cell in the roster.";
  }
  return replace ? undefined : "To use that, add --replace.";
}

/** These sites import every column, so the rest would put back the marks of the day of the export. */
function forImport(sheet: Sheet, marks: number, site: "Canvas" | "D2L"): Sheet {
  const isKept = (_: string, column: number): boolean =>
    column === marks || isAboutStudent(sheet.header[column]);
  const [header, ...rows] = [sheet.header, ...sheet.rows]
    .map((row) => row.filter(isKept))
    .filter((row) => row.some((cell) => cell.trim()));
  if (site === "Canvas" || header.map(headingKey).includes(END_OF_LINE))
    return { ...sheet, header, rows };
  return {
    ...sheet,
    header: [...header, "End-of-Line Indicator"],
    rows: rows.map((row) => [...row, "#"]),
  };
}

function scaleOf({ outOf, takes, isNew }: GradeColumn, maxScore: number | undefined): string {
  if (takes !== "points" || maxScore === undefined) return "";
  if (outOf === undefined && !isNew)
    return `, out of ${maxScore}, since the sheet states no full mark`;
  return (outOf ?? maxScore) === maxScore
    ? `, out of ${maxScore}`
    : `, scaled from ${maxScore} points to ${outOf}`;
}
