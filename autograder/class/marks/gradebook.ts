import { count } from "../../../engine/core/text";
import type { FinalMark, StudentRecord } from "./results";
import type { GradeColumn } from "../roster/column";
import { headingKey, type Enrolled, type Roster } from "../roster/roster";
import { writeSheet } from "../roster/sheet";
import { toHundredths } from "../settings/apply";

interface Gradebook {
  bytes: Uint8Array;
  /** What the instructor should know before importing it. */
  remarks: string[];
}

const HEADER = "Name,ID,Status,Score,Out of,Grade,Level,Submitted,Late days,Grace days used,Notes";

/** With no roster: a row for everyone. */
export function plainGradebook(students: readonly StudentRecord[]): Gradebook {
  const rows = students.map(({ mark, ...student }) =>
    [
      student.name,
      student.id,
      student.status,
      mark?.score,
      mark?.maxScore,
      mark?.grade,
      mark && student.result?.level,
      student.submittedAt,
      student.lateDays,
      student.graceDaysUsed,
      [student.problem ?? [], student.remarks].flat().join(" "),
    ].map((value) => String(value ?? "")),
  );
  // Without the mark, Excel misreads accents.
  const isAscii = rows.every((row) => !/\P{ASCII}/u.test(row.join()));
  const dialect = {
    delimiter: ",",
    lineEnd: "\n",
    encoding: isAscii ? "utf-8" : "utf-8 with mark",
  } as const;
  return { bytes: writeSheet({ header: HEADER.split(","), rows, dialect }), remarks: [] };
}

/** The instructor's own sheet. The cell of a student who has no mark stays as it was. */
export function filledGradebook(
  { sheet, site }: Roster,
  column: GradeColumn,
  records: ReadonlyMap<Enrolled, StudentRecord>,
): Gradebook {
  const { index, heading } = column;
  const byRow = new Map(Array.from(records, ([{ cells }, record]) => [cells, record]));
  const usesCommas =
    sheet.dialect.delimiter !== "," &&
    sheet.rows.some((row) => row.some((cell) => /^\d+,\d\d?$/.test(cell)));
  const maxScore = [...records.values()].find(({ mark }) => mark)?.mark?.maxScore;
  const cellFor = (mark: FinalMark): string => {
    const points = String(
      toHundredths((mark.score / mark.maxScore) * (column.outOf ?? mark.maxScore)),
    );
    if (column.takesLetters) return mark.grade ?? `${mark.score} of ${mark.maxScore}`;
    return usesCommas ? points.replace(".", ",") : points;
  };

  let replaced = 0;
  const header = column.isNew ? sheet.header.toSpliced(index, 0, heading) : [...sheet.header];
  const rows = sheet.rows.map((cells) => {
    const row = column.isNew ? cells.toSpliced(index, 0, "") : [...cells];
    const record = byRow.get(cells);
    if (column.isNew && cells.map(headingKey).includes("pointspossible")) {
      row[index] = String(maxScore ?? "");
    }
    if (!record?.mark) return row;
    const [before, after] = [row[index].trim(), cellFor(record.mark)];
    const asNumber = (cell: string): number => Number(cell.replace(",", "."));
    if (before && before !== after && asNumber(before) !== asNumber(after)) replaced++;
    return row.with(index, after);
  });
  if (site === "D2L" && !header.map(headingKey).includes("endoflineindicator")) {
    header.push("End-of-Line Indicator");
    for (const row of rows) row.push("#");
  }

  const isResaved =
    site && (sheet.dialect.delimiter !== "," || sheet.dialect.encoding === "utf-16");
  const remarks = [
    `The marks are in the ${column.isNew ? "new " : ""}column "${heading}"${scaleOf(column, maxScore)}.`,
    replaced > 0 && `${count(replaced, "mark")} that the roster already had changed in grades.csv.`,
    isResaved &&
      `grades.csv is saved like your roster. If ${site} refuses it, use the sheet just as ${site} exports it.`,
  ].filter((remark) => typeof remark === "string");
  return { bytes: writeSheet({ ...sheet, header, rows }), remarks };
}

function scaleOf(
  { outOf, takesLetters, isNew }: GradeColumn,
  maxScore: number | undefined,
): string {
  if (takesLetters || maxScore === undefined) return "";
  if (outOf === undefined && !isNew)
    return `, out of ${maxScore}, since the sheet states no full mark`;
  return (outOf ?? maxScore) === maxScore
    ? `, out of ${maxScore}`
    : `, scaled from ${maxScore} points to ${outOf}`;
}
