import { UserError } from "../../../engine/core/fault";
import { shownId, type Identity, type Ids } from "../intake/identity";
import { END_OF_LINE, headingKey, HEADINGS, IDENTITY_HEADINGS } from "./headings";
import { refuseTranslatedWorksheet, worksheetRowOf, type WorksheetRow } from "./moodle";
import { decodeSheet, parseSheet, type Sheet } from "./sheet";

export interface Enrolled extends Identity {
  /** Whether the sheet gives a name. If not, `name` is an id. */
  isNamed: boolean;
  /** Whether the sheet shows which part of the name is the family name. */
  isNameOrderKnown: boolean;
  /** The student's row of the sheet itself. */
  cells: string[];
  worksheet?: WorksheetRow;
}

export interface Roster {
  fileName: string;
  site?: "D2L" | "Canvas" | "Moodle";
  sheet: Sheet;
  students: Enrolled[];
  /** Canvas's row of full marks. */
  pointsPossible?: string[];
}

export function parseRoster(bytes: Uint8Array, fileName: string): Roster {
  const saved = decodeSheet(bytes, fileName);
  refuseTranslatedWorksheet(saved.text, fileName);
  const sheet = parseSheet(
    saved,
    fileName,
    (row) => row.filter((cell) => IDENTITY_HEADINGS.includes(headingKey(cell))).length,
  );
  const keys = sheet.header.map(headingKey);
  const repeated = keys.find(
    (key, column) => IDENTITY_HEADINGS.includes(key) && keys.indexOf(key) < column,
  );
  if (repeated) {
    const heading = sheet.header[keys.indexOf(repeated)];
    throw new UserError(`${fileName} has two columns headed "${heading}". Remove one.`);
  }
  const pointsPossible = sheet.rows.find((row) => row.map(headingKey).includes("pointspossible"));
  const site = siteOf(keys, pointsPossible !== undefined);

  const students = sheet.rows.flatMap((cells): Enrolled[] => {
    if (cells === pointsPossible || cells.every((cell, column) => cell === sheet.header[column]))
      return [];
    const read = (headings: string[]): string | undefined => {
      const column = headings.map((key) => keys.indexOf(key)).find((at) => at >= 0) ?? -1;
      return (
        cells[column]
          ?.normalize("NFC")
          .trim()
          .replace(/^['#]+/, "") || undefined
      );
    };
    const ids: Ids = {
      number: read(site === "Canvas" ? ["sisuserid"] : HEADINGS.number),
      username: read(HEADINGS.username),
      email: read(HEADINGS.email),
      canvas: site === "Canvas" ? read(["id"]) : undefined,
      moodle: site === "Moodle" ? /\d+$/.exec(read(HEADINGS.moodle) ?? "")?.[0] : undefined,
    };
    const rounded = Object.values(ids).find((id) => /^\d[.,]\d+E\+\d+$/i.test(id ?? ""));
    if (rounded) {
      throw new UserError(
        `A spreadsheet has rounded an id in ${fileName} to ${rounded}. Export the sheet again, and do not save over it.`,
      );
    }
    const inParts = [read(HEADINGS.first), read(HEADINGS.last)].filter(Boolean).join(" ");
    const name = read(HEADINGS.name) ?? (inParts || undefined);
    const id = shownId(ids);
    // Canvas's "Manual Posting" row has no id.
    if (!id && (site === "Canvas" || name === undefined)) return [];
    return [
      {
        name: name ?? ids.username ?? id!,
        isNamed: name !== undefined,
        isNameOrderKnown:
          read(HEADINGS.name)?.includes(",") ??
          Boolean(read(HEADINGS.first) && read(HEADINGS.last)),
        ids,
        cells,
        worksheet: site === "Moodle" ? worksheetRowOf((key) => read([key])) : undefined,
      },
    ];
  });
  if (students.length === 0) throw new UserError(`${fileName} lists no students. Export it again.`);
  return { fileName, site, sheet, students, pointsPossible };
}

function siteOf(keys: string[], hasPointsPossible: boolean): Roster["site"] {
  const has = (...wanted: string[]): boolean => wanted.every((key) => keys.includes(key));
  if (has("orgdefinedid") || has(END_OF_LINE)) return "D2L";
  // Anybody's own sheet may have a last name, a first name, an id and a section.
  const isCanvasOnly = hasPointsPossible || has("sisloginid") || has("sisuserid");
  if (has("student", "id", "section")) return "Canvas";
  if (isCanvasOnly && (has("student", "id") || has("lastname", "firstname", "id"))) return "Canvas";
  return has("identifier", "grade") ? "Moodle" : undefined;
}
