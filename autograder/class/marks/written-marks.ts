import { existsSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { decodeText } from "../../../engine/core/text";
import { readInput } from "../../system/read-input";
import { writeWhole } from "../../system/writing";
import { exactKey, idKey, shownId } from "../intake/identity";
import type { GradeColumn } from "../roster/grade-column";
import { headingKey } from "../roster/headings";
import type { Enrolled } from "../roster/roster";
import { cellFor, isSameMark } from "./cells";
import type { StudentRecord } from "./results";

export const WRITTEN_MARKS_FILE = "written-marks.json";

const cellSchema = z.object({
  column: z.string(),
  student: z.string(),
  marks: z.array(z.string()),
});
type Cell = z.infer<typeof cellSchema>;

const WRITTEN: StoredFormat<{ cells: Cell[] }> = {
  kind: "record of written marks",
  newestFormat: 1,
  schema: z.object({ format: z.literal(1), cells: z.array(cellSchema) }),
  remedy: "Delete it, and run this again.",
};

/** The marks that runs into one folder have put in a column. Only those may be replaced unasked. */
export class WrittenMarks {
  private readonly file: string;
  private readonly cells = new Map<string, Cell>();
  private readonly column: string;

  /** @param earlier the last run's records, which stand in for the file in an older folder */
  constructor(
    out: string,
    column: GradeColumn,
    earlier: readonly Pick<StudentRecord, "id" | "name" | "mark">[],
  ) {
    this.file = path.join(out, WRITTEN_MARKS_FILE);
    // A column that we added comes back from the site with an id or a full mark after its name.
    this.column = headingKey(column.heading.replace(/<.*>|\(\d+\)\s*$/, ""));
    const cells = existsSync(this.file)
      ? parseStored(decodeText(readInput(this.file, "the written marks")), this.file, WRITTEN).cells
      : earlier.flatMap(({ id, name, mark }) =>
          mark
            ? { column: this.column, student: keyOf(id, name), marks: [cellFor(mark, column)] }
            : [],
        );
    for (const cell of cells) this.cells.set(`${cell.column} ${cell.student}`, cell);
  }

  /** Whether a run wrote this. If so it was imported, and what was written before it is forgotten. */
  recognise(student: Enrolled, text: string): boolean {
    const { marks } = this.cellOf(student);
    const place = marks.findLastIndex((mark) => isSameMark(mark, text));
    marks.splice(0, Math.max(0, place));
    return place >= 0;
  }

  add(student: Enrolled, text: string): void {
    const cell = this.cellOf(student);
    cell.marks = [...cell.marks.filter((mark) => mark !== text), text];
  }

  save(): void {
    const cells = [...this.cells.values()].filter(({ marks }) => marks.length > 0);
    writeWhole(this.file, `${JSON.stringify({ kind: WRITTEN.kind, format: 1, cells })}\n`);
  }

  private cellOf({ ids, name }: Enrolled): Cell {
    const student = keyOf(shownId(ids), name);
    const key = `${this.column} ${student}`;
    if (!this.cells.has(key)) this.cells.set(key, { column: this.column, student, marks: [] });
    return this.cells.get(key)!;
  }
}

function keyOf(id: string | null, name: string): string {
  return id === null ? exactKey(name) : idKey(id);
}
