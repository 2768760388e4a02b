// What Moodle's grading worksheet says of a submission, and its download does not.
import { parse } from "csv-parse/sync";
import { UserError } from "../../../engine/core/fault";
import { headingKey } from "./headings";

export interface WorksheetRow {
  /** When it was handed in, as Moodle writes a time. */
  submitted?: string;
  extendedUntil?: string;
  /** Moodle's own words, if they say that nothing was submitted: a draft, or a reopened attempt. */
  unsubmittedStatus?: string;
  isLate: boolean;
  /** Set when teams hand in. */
  group?: string;
  /** An import skips the row. */
  isLocked: boolean;
}

/** `read` gives the cell under a heading's key. */
export function worksheetRowOf(read: (key: string) => string | undefined): WorksheetRow {
  const status = read("status")?.split(/\s+-\s+/) ?? [];
  const submitted = read("lastmodifiedsubmission");
  return {
    submitted: submitted === "-" ? undefined : submitted,
    extendedUntil: status
      .find((part) => /^extension/i.test(part))
      ?.replace(/^extension granted until:?\s*/i, ""),
    unsubmittedStatus: status.find((part) => /^(draft|reopened|no submission)/i.test(part)),
    isLate: status.some((part) => /\blate$/i.test(part)),
    group: read("group"),
    isLocked: /^no$/i.test(read("gradecanbechanged") ?? ""),
  };
}

/**
 * A site may reword any of its language's strings, and a draft or an extension shows only in those
 * words. So a worksheet in another language is known by its shape, and is not read.
 */
export function refuseTranslatedWorksheet(text: string, fileName: string): void {
  const [header = [], ...rows] = firstRows(text);
  const keys = header.map(headingKey);
  if (rows.length === 0 || (keys.includes("identifier") && keys.includes("grade"))) return;
  const columnsOf = (pattern: RegExp): number =>
    header.filter((_, column) => rows.every((row) => pattern.test(row[column] ?? ""))).length;
  const isWorksheet =
    rows.every(([participant]) => /^\p{L}\D+\d+$/u.test(participant)) &&
    columnsOf(/^-$|\p{Nd}{4}.*\p{Nd}[:.h]\p{Nd}{2}/u) >= 2 &&
    columnsOf(/^\d[\d\s.,]*$|\n/) >= 1;
  if (!isWorksheet) return;
  throw new UserError(
    `${fileName} is a Moodle worksheet in a language other than English, so its drafts, ` +
      "extensions and times cannot be read. Set your language to English in Moodle's user menu, " +
      "download the worksheet again, and stay in English until you have uploaded the marks.",
  );
}

function firstRows(text: string): string[][] {
  return parse(text, {
    delimiter: /^[^,;\t]*([,;\t])/.exec(text)?.[1],
    to: 20,
    skip_empty_lines: true,
    skip_records_with_error: true,
    relax_quotes: true,
  });
}
