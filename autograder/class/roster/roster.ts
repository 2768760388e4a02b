import { UserError } from "../../../engine/core/fault";
import { shownId, type Identity, type Ids } from "../intake/identity";
import { parseSheet, type Sheet } from "./sheet";

export interface Enrolled extends Identity {
  /** Whether the sheet gives a name. If not, `name` is an id. */
  isNamed: boolean;
  /** The student's row of the sheet itself. */
  cells: string[];
  /** Moodle's worksheet has the time that its download lacks. */
  submitted?: string;
}

export interface Roster {
  fileName: string;
  site?: "D2L" | "Canvas" | "Moodle";
  sheet: Sheet;
  students: Enrolled[];
}

/** Headings, as `headingKey` gives them, the surest first. */
const HEADINGS = {
  number: ["orgdefinedid", "sisuserid", "idnumber", "studentid", "studentnumber", "sid", "id"],
  username: ["username", "sisloginid", "login", "netid"],
  email: ["email", "emailaddress"],
  moodle: ["identifier"],
  name: ["student", "fullname", "name", "studentname"],
  first: ["firstname", "givenname"],
  last: ["lastname", "surname", "familyname"],
};

export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function parseRoster(bytes: Uint8Array, fileName: string): Roster {
  const known = Object.values(HEADINGS).flat();
  const sheet = parseSheet(
    bytes,
    fileName,
    (row) => row.filter((cell) => known.includes(headingKey(cell))).length,
  );
  const keys = sheet.header.map(headingKey);
  const repeated = keys.find((key, column) => known.includes(key) && keys.indexOf(key) < column);
  if (repeated) {
    const heading = sheet.header[keys.indexOf(repeated)];
    throw new UserError(`${fileName} has two columns headed "${heading}". Remove one.`);
  }
  const site = siteOf(keys);

  const students = sheet.rows.flatMap((cells): Enrolled[] => {
    if (cells.every((cell, column) => cell === sheet.header[column])) return [];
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
    // Canvas's "Points Possible" and "Manual Posting" rows have no id.
    if (!id && (site === "Canvas" || name === undefined)) return [];
    const submitted = read(["lastmodifiedsubmission"]);
    return [
      { name: name ?? ids.username ?? id!, isNamed: name !== undefined, ids, cells, submitted },
    ];
  });
  if (students.length === 0) throw new UserError(`${fileName} lists no students. Export it again.`);
  return { fileName, site, sheet, students };
}

function siteOf(keys: string[]): Roster["site"] {
  if (keys.includes("orgdefinedid") || keys.includes("endoflineindicator")) return "D2L";
  if (["student", "id", "section"].every((key) => keys.includes(key))) return "Canvas";
  return keys.includes("identifier") && keys.includes("grade") ? "Moodle" : undefined;
}
