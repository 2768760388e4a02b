import { UserError } from "../../../engine/core/fault";
import type { GameInfo } from "../../../engine/core/game";
import { ASSIGNMENTS } from "../../assignments";
import { headingKey, type Roster } from "./roster";

/** The column of a roster that takes the marks. */
export interface GradeColumn {
  heading: string;
  /** Where it is, or where it is to be put. */
  index: number;
  isNew: boolean;
  takesLetters: boolean;
  /** The full mark, where the sheet states one. */
  outOf?: number;
}

const D2L_ITEM = /\b(Points Grade|Grade Symbol|Text Grade)\s*(<.*>)?\s*$/i;
const CANVAS_ITEM = /[(（]\d+[)）]\s*$/;

/** Never guesses: a mark in the wrong column would replace another assignment's. */
export function findColumn(roster: Roster, game: GameInfo, asked: string | undefined): GradeColumn {
  const { fileName, site, sheet, students } = roster;
  const { header } = sheet;
  const columns = [...header.keys()];
  const items = columns.filter((column) => isItem(header[column], site));
  const mentions = (column: number, { id }: GameInfo): boolean =>
    headingKey(header[column]).includes(id);
  const refuse = (cause: string, choices: number[]): UserError =>
    new UserError(
      `${cause} Choose with --column HEADING from: ` +
        choices.map((column) => `"${header[column]}"`).join(", "),
    );

  if (asked !== undefined) {
    const key = headingKey(asked);
    const exact = columns.filter((column) => headingKey(header[column]) === key);
    const titled = items.filter((column) =>
      [titleOf(header[column]), header[column].replace(/<.*>/, "")].map(headingKey).includes(key),
    );
    const matches = exact.length > 0 ? exact : titled;
    const choices = site && items.length > 0 ? items : columns;
    if (matches.length === 1 && choices.includes(matches[0])) return existing(roster, matches[0]);
    throw refuse(`${fileName} has no single column of marks headed "${asked}".`, choices);
  }

  const named = (site ? items : columns).filter((column) => mentions(column, game));
  if (named.length === 1) return existing(roster, named[0]);
  const unclaimed = items.filter((column) => !ASSIGNMENTS.some((it) => mentions(column, it.game)));
  if (named.length === 0 && unclaimed.length === 0) return added(roster, game);
  const isBlank = students.every(({ cells }) => cells[unclaimed[0]]?.trim() === "");
  if (named.length === 0 && unclaimed.length === 1 && (isBlank || site === "Moodle")) {
    return existing(roster, unclaimed[0]);
  }
  const choices = named.length > 0 ? named : unclaimed;
  throw refuse(`It is not clear which column of ${fileName} is for ${game.title}.`, choices);
}

function isItem(heading: string, site: Roster["site"]): boolean {
  if (site === "D2L") return D2L_ITEM.test(heading);
  if (site === "Canvas") return CANVAS_ITEM.test(heading);
  return (site ? /^grade$/ : /^(grade|score|mark|points)$/).test(headingKey(heading));
}

function titleOf(heading: string): string {
  return heading.replace(D2L_ITEM, "").replace(CANVAS_ITEM, "");
}

function existing(roster: Roster, index: number): GradeColumn {
  const heading = roster.sheet.header[index];
  const takesLetters = /\b(Grade Symbol|Text Grade|Letter)\b/i.test(heading);
  const stated = statedMaximum(roster, index)?.trim() || undefined;
  const outOf = stated === undefined ? undefined : numberIn(stated);
  if (outOf !== undefined && !(outOf > 0) && !takesLetters) {
    throw new UserError(
      `${roster.fileName} says that "${heading}" is out of "${stated}". ` +
        "Give the item a number of points on the course site, and export the sheet again.",
    );
  }
  return { heading, index, isNew: false, takesLetters, outOf };
}

/** "1,000.00" or "1.000,00". "1,000" could be either a thousand or one, and is not a number here. */
function numberIn(text: string): number {
  const [, whole, decimals = "0"] =
    /^(\d+|\d{1,3}(?:[ .,]\d{3})+(?=[.,]))(?:[.,](\d\d?|\d{4,}))?$/.exec(text.normalize("NFKC")) ??
    [];
  return Number(`${whole?.replace(/\D/g, "")}.${decimals}`);
}

function statedMaximum({ site, sheet, students }: Roster, index: number): string | undefined {
  if (site === "Canvas") {
    return sheet.rows.find((row) => row.map(headingKey).includes("pointspossible"))?.[index];
  }
  const maximum = sheet.header.map(headingKey).indexOf("maximumgrade");
  if (maximum >= 0) return students[0].cells[maximum];
  return /Max\W?Points:\s*([\d.,]+)/i.exec(sheet.header[index])?.[1];
}

function added({ site, sheet }: Roster, { title }: GameInfo): GradeColumn {
  const endOfLine = sheet.header.map(headingKey).indexOf("endoflineindicator");
  return {
    heading: site === "D2L" ? `${title} Points Grade` : title,
    index: endOfLine >= 0 ? endOfLine : sheet.header.length,
    isNew: true,
    takesLetters: false,
  };
}
