import { printable } from "../../../engine/core/text";
import { writeSheet } from "../roster/sheet";
import type { StudentRecord } from "./results";

/** A cell of the roster that did not take its student's mark. */
export interface KeptCell {
  student: StudentRecord;
  why: string;
}

export interface Gradebook {
  bytes: Uint8Array;
  /** What the instructor should know before importing it. */
  remarks: string[];
  kept: KeptCell[];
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
  return { bytes: plainSheet(HEADER.split(","), rows), remarks: [], kept: [] };
}

export function plainSheet(header: string[], cells: string[][]): Uint8Array {
  const rows = cells.map((row) => row.map(asOneLine));
  // Without the mark, Excel misreads accents.
  const isAscii = rows.every((row) => !/\P{ASCII}/u.test(row.join()));
  const dialect = {
    delimiter: ",",
    lineEnd: "\n",
    encoding: isAscii ? "utf-8" : "utf-8 with mark",
  } as const;
  return writeSheet({ header, rows, dialect });
}

/** A name or a message comes from a submission, and may hold anything. */
function asOneLine(text: string): string {
  return printable(text.replace(/[\r\n\u2028\u2029]+/g, " "));
}
