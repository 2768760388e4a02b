// Which column of a roster takes the marks.
import { UserError } from "../../../engine/core/fault";
import type { GameInfo } from "../../../engine/core/game";
import { allAssignments } from "../../catalog";
import { describeColumn, FULL_MARK_IN_HEADING, type GradeColumn } from "./grade-column";
import { END_OF_LINE, headingKey, isAboutStudent } from "./headings";
import type { Roster } from "./roster";

const D2L_ITEM = /\b(Points Grade|Grade Symbol|Text Grade)\s*(<.*>)?\s*$/i;
const CANVAS_ID = /[(（]\d+[)）]\s*$/;
const CANVAS_TOTAL = /(Current|Final) (Score|Points|Grade)|Override (Score|Grade)/;

/** Words that may stand beside an assignment's name and leave it the same assignment. */
const KIND = "(programming|coding)?(assignment|assign|asst|homework|hw|project|lab|exercise|game)";
const NUMBERED = `(${KIND}\\d*|(a|p|pa)\\d+)`;
const MARK = "(lettergrade|letter|grade|score|marks?|points)";

/** Never guesses: a mark in the wrong column would replace another item's. */
export function findColumn(roster: Roster, game: GameInfo, asked: string | undefined): GradeColumn {
  const { fileName, site, sheet, students } = roster;
  const { header } = sheet;
  const items = [...header.keys()].filter((column) => canTakeMarks(roster, column));
  const refuse = (cause: string, choices: number[]): UserError => {
    const headings = choices.map((column) => `"${header[column]}"`).join(", ");
    const choose = `Choose with --column HEADING from: ${headings}`;
    const add = `add a column headed "${added(roster, game)[0]}"`;
    return new UserError(
      choices.length > 0 ? `${cause} ${choose}\nOr ${add}.` : `${cause} Please ${add}.`,
    );
  };
  const existing = (index: number): GradeColumn =>
    describeColumn(roster, { heading: header[index], index, isNew: false });

  if (asked !== undefined) {
    const key = headingKey(asked);
    const exact = items.filter((column) => headingKey(header[column]) === key);
    const titled = items.filter((column) =>
      [titleOf(header[column], site), header[column].replace(/<.*>/, "")]
        .map(headingKey)
        .includes(key),
    );
    const matches = exact.length > 0 ? exact : titled;
    if (matches.length === 1) return existing(matches[0]);
    throw refuse(`${fileName} has no single column of marks headed "${asked}".`, items);
  }
  if (site === "Moodle") return existing(items[0]);

  const titleKey = (column: number): string => headingKey(titleOf(header[column], site));
  const isFor = (column: number, { id, title }: GameInfo): boolean =>
    new RegExp(
      `^(${NUMBERED}|\\d+)?(${headingKey(id)}|${headingKey(title)})${NUMBERED}?${MARK}?$`,
    ).test(titleKey(column));
  const sure = items.filter((column) => isFor(column, game));
  if (sure.length === 1) return existing(sure[0]);

  const isGeneral = (column: number): boolean => new RegExp(`^${MARK}$`).test(titleKey(column));
  const possible = items.filter((column) => {
    if (titleKey(column).includes(headingKey(game.id))) return true;
    if (allAssignments().some((other) => isFor(column, other.game))) return false;
    if (site === "Canvas") return CANVAS_ID.test(header[column]);
    return site === "D2L" || isGeneral(column);
  });
  if (possible.length === 0) {
    const [heading, index] = added(roster, game);
    return describeColumn(roster, { heading, index, isNew: true });
  }
  const isBlank = students.every(({ cells }) => cells[possible[0]].trim() === "");
  if (!site && possible.length === 1 && isGeneral(possible[0]) && isBlank) {
    return existing(possible[0]);
  }
  const choices = sure.length > 0 ? sure : possible;
  throw refuse(`It is not clear which column of ${fileName} is for ${game.title}.`, choices);
}

function canTakeMarks({ site, sheet, pointsPossible }: Roster, column: number): boolean {
  const heading = sheet.header[column];
  if (site === "D2L") return D2L_ITEM.test(heading);
  if (site === "Moodle") return headingKey(heading) === "grade";
  const isReadOnly = /read only/i.test(pointsPossible?.[column] ?? "");
  return (
    !isAboutStudent(heading) && !isReadOnly && !(site === "Canvas" && CANVAS_TOTAL.test(heading))
  );
}

function titleOf(heading: string, site: Roster["site"]): string {
  const title = heading.replace(D2L_ITEM, "");
  return site === "Canvas" ? title.replace(CANVAS_ID, "") : title.replace(FULL_MARK_IN_HEADING, "");
}

function added({ site, sheet }: Roster, { title }: GameInfo): [heading: string, index: number] {
  const endOfLine = sheet.header.map(headingKey).indexOf(END_OF_LINE);
  const heading = site === "D2L" ? `${title} Points Grade` : title;
  return [heading, endOfLine >= 0 ? endOfLine : sheet.header.length];
}
