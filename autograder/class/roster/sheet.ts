import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { messageOf, UserError } from "../../../engine/core/fault";
import { decodeText, UNREADABLE_CHARACTER } from "../../../engine/core/text";

/** How a sheet was saved, so that it can be written back the same way. */
export interface Dialect {
  delimiter: string;
  lineEnd: string;
  encoding: "utf-8" | "utf-8 with mark" | "utf-16";
}

export interface Sheet {
  header: string[];
  /** Each as long as the header. */
  rows: string[][];
  dialect: Dialect;
}

const DELIMITERS = [",", ";", "\t", "|"];
const WORKBOOK_STARTS = ["504b0304", "d0cf11e0"];
const MAX_ROWS_ABOVE_HEADER = 20;

interface SavedText extends Pick<Dialect, "lineEnd" | "encoding"> {
  text: string;
}

/** Bytes cannot say which old code page they are in, so a guess could change students' names. */
export function decodeSheet(bytes: Uint8Array, name: string): SavedText {
  if (WORKBOOK_STARTS.includes(Buffer.from(bytes.subarray(0, 4)).toString("hex"))) {
    throw new UserError(`${name} is a workbook, not a CSV file. Save it as CSV and try again.`);
  }
  const text = decodeText(bytes);
  const lines = text.split("\n");
  const unreadable = lines.findIndex(
    (line) => line.includes(UNREADABLE_CHARACTER) || line.includes("\0"),
  );
  if (unreadable >= 0) {
    const shown = lines[unreadable].replaceAll("\0", "").slice(0, 60);
    throw new UserError(
      `${name} is not all in the UTF-8 encoding, so line ${unreadable + 1} cannot be read: ${shown}\n` +
        'Use the sheet just as the course site exports it, or mend that line and save it as "CSV UTF-8".',
    );
  }
  const mark = getBOMEncoding(bytes);
  const encoding = mark === null ? "utf-8" : mark === "utf-8" ? "utf-8 with mark" : "utf-16";
  return { text, encoding, lineEnd: bytes.includes(0x0d) ? "\r\n" : "\n" };
}

/** `rate` says how much a row looks like the header. Titles above it and blank rows are dropped. */
export function parseSheet(
  { text, encoding, lineEnd }: SavedText,
  name: string,
  rate: (row: string[]) => number,
): Sheet {
  const lines = text.split("\n");
  const best = { rating: 0, line: 0, delimiter: "," };
  lines.slice(0, MAX_ROWS_ABOVE_HEADER).forEach((content, line) => {
    for (const delimiter of DELIMITERS) {
      const rating = rate(content.split(delimiter).map((cell) => cell.replaceAll('"', "")));
      if (rating > best.rating) Object.assign(best, { rating, line, delimiter });
    }
  });
  if (best.rating === 0) {
    throw new UserError(
      `${name} has no column that names the students, such as Username, Student, Identifier, ` +
        "Name or ID. Export the gradebook from the course site, and give that file.",
    );
  }

  const { delimiter } = best;
  const [header, ...rows] = readRows(text, { name, delimiter, firstLine: best.line + 1 });
  while (header.at(-1)?.trim() === "" && rows.every((row) => !row[header.length - 1]?.trim())) {
    header.pop();
  }
  const overfull = rows.find((row) => row.slice(header.length).some((cell) => cell.trim()));
  if (overfull) {
    throw new UserError(
      `${name} has a row with more cells than headings: ${overfull.join(delimiter).slice(0, 80)}\n` +
        `Put quotes around any cell that holds a "${delimiter}", or export the sheet again.`,
    );
  }
  return {
    header,
    rows: rows.map((row) => header.map((_, column) => row[column] ?? "")),
    dialect: { delimiter, lineEnd, encoding },
  };
}

export function writeSheet({ header, rows, dialect }: Sheet): Uint8Array {
  const text = stringify(
    [header, ...rows].map((row) => row.map(asText)),
    { delimiter: dialect.delimiter, record_delimiter: dialect.lineEnd, quoted_match: /[\r\n]/ },
  );
  if (dialect.encoding === "utf-8") return Buffer.from(text);
  return Buffer.from(`\ufeff${text}`, dialect.encoding === "utf-16" ? "utf16le" : "utf8");
}

/** A spreadsheet would run a cell that starts like a formula. A number or a lone dash is none. */
function asText(cell: string): string {
  return /^\s*[=+\-@]/.test(cell) && !/^\s*[+-]?[\d.,]*\s*%?$/.test(cell) ? `'${cell}` : cell;
}

function readRows(
  text: string,
  { name, delimiter, firstLine }: { name: string; delimiter: string; firstLine: number },
): string[][] {
  const below = text
    .split("\n")
    .slice(firstLine - 1)
    .join("\n");
  try {
    return parse(below, { delimiter, relax_column_count: true, relax_quotes: true })
      .filter((row) => /[\p{L}\p{N}]/u.test(row.join()))
      .map((row) => row.map((cell) => cell.replace(/^="(\w*)"$/, "$1")));
  } catch (error) {
    throw new UserError(`${name} is not valid CSV (${messageOf(error)}). Export it again.`);
  }
}
