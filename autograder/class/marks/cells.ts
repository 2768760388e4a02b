// A mark as the roster's column takes it.
import { UserError } from "../../../engine/core/fault";
import type { Assignment } from "../../catalog/assignment";
import type { GradeColumn } from "../roster/grade-column";
import { numberIn } from "../roster/numbers";
import { toHundredths } from "../settings/apply";
import type { AssignmentSettings } from "../settings/schema";
import type { FinalMark } from "./results";

/** Stops the run before anyone is graded, if the column could take nobody's mark. */
export function requireLettersFor(
  { heading, takes, scale }: GradeColumn,
  { game, letters: rules }: Assignment,
  { letters, adjustments }: AssignmentSettings,
): void {
  if (takes !== "letters" || adjustments.some(({ grade }) => grade !== undefined)) return;
  const own = Object.keys(letters ?? rules?.cutOffs ?? {});
  if (own.some((letter) => !scale || onScale(letter, scale))) return;
  const example = (scale ?? ["F", "C", "B", "A"])
    .map((word, place, all) => `${JSON.stringify(word)}: ${Math.round((100 * place) / all.length)}`)
    .reverse();
  throw new UserError(
    `The column "${heading}" takes ${scale ? "only the words of its scale" : "only symbols"}, not points. ` +
      `In a --settings file, give ${game.id} the lowest percentage for each, such as ` +
      `letters: { ${example.join(", ")} }`,
  );
}

export function whyUnfit(
  { grade }: FinalMark,
  { heading, takes, scale }: GradeColumn,
): string | undefined {
  if (takes !== "letters" || (grade !== null && (!scale || onScale(grade, scale))))
    return undefined;
  return (
    `The column "${heading}" takes ${scale ? `only ${scale.join(", ")}` : "only symbols"}, ` +
    `and this work has ${grade ?? "none"}. Set "letters", or a "grade" in an adjustment.`
  );
}

export function cellFor({ score, maxScore, grade }: FinalMark, column: GradeColumn): string {
  const written = (points: number): string => String(points).replace(".", column.decimalSign);
  if (column.takes === "points") {
    return written(toHundredths((score / maxScore) * (column.outOf ?? maxScore)));
  }
  if (grade === null) return `${written(score)} of ${written(maxScore)}`;
  return onScale(grade, column.scale ?? []) ?? grade;
}

/** Canvas's "EX", or the word that a person would type. */
export function isExcusedIn(cells: readonly string[], { index, isNew }: GradeColumn): boolean {
  return !isNew && /^(ex|excused|exempt(ed)?)$/i.test(cells[index].trim());
}

/** A course site gives "77.5" back as "77.50". */
export function isSameMark(one: string, other: string): boolean {
  return one === other || numberIn(one) === numberIn(other);
}

function onScale(letter: string, scale: string[]): string | undefined {
  return (
    scale.find((word) => word === letter) ??
    scale.find((word) => word.toLowerCase() === letter.toLowerCase())
  );
}
