import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { describe } from "../intake/identity";
import type { Case } from "../marks/record";
import type { Roster } from "../roster/roster";
import type { AssignmentSettings } from "../settings/schema";

interface Circumstances {
  cases: Case[];
  roster?: Roster;
  hasDue: boolean;
  hasLateRule: boolean;
  isWithheld: boolean;
  /** This computer's, if the course states none. */
  assumedZone?: string;
}

/** A late rule that cannot be applied, for want of something that the instructor has, stops the run. */
export function requireTimes(
  { cases, roster, hasDue }: Circumstances,
  { late = "accept" }: AssignmentSettings,
): void {
  if (late === "accept") return;
  const handedIn = cases.filter(
    ({ exceptions, timing }) =>
      timing &&
      exceptions.adjustments.every(({ lateDays, score }) => (lateDays ?? score) === undefined),
  );
  if (!hasDue && handedIn.some(({ timing }) => timing!.attempt.submittedAt)) {
    throw new UserError(
      'The settings have a "late" rule, but there is no deadline. Set "due", or give --due.',
    );
  }
  if (
    hasDue &&
    roster?.site !== "Moodle" &&
    handedIn.some(({ person }) => person.handIn?.ids.moodle)
  ) {
    throw new UserError(
      "The settings have a \"late\" rule, but Moodle's download has no times. Give the assignment's " +
        'grading worksheet as --roster, or set "late: accept".',
    );
  }
}

/** What the run had to assume about the whole class. */
export function cautionsFor({
  cases,
  roster,
  hasDue,
  hasLateRule,
  isWithheld,
  assumedZone,
}: Circumstances): string[] {
  const people = cases.map(({ person }) => person);
  const attempts = cases.flatMap(({ timing }) => timing?.attempt ?? []);
  const untimed = attempts.filter((it) => !it.submittedAt && it.markedLate === undefined).length;
  const late = cases.filter(({ timing }) => timing?.lateDays || timing?.attempt.markedLate).length;
  const shortened = cases.filter(({ timing }) => timing?.isExtensionIgnored);
  return [
    roster?.students.every(({ isNamed }) => !isNamed) &&
      roster.site !== "Moodle" &&
      people.some(({ problem }) => problem) &&
      `${roster.fileName} has no names to match. Export it again with first and last names.`,
    ...shortened.map(
      ({ person }) =>
        `The extension for ${describe(person)} ends before the class's deadline, so it was not used.`,
    ),
    hasDue &&
      assumedZone !== undefined &&
      attempts.some((it) => it.submittedAt) &&
      `Times were read in this computer's zone, ${assumedZone}. To change that, use --timezone.`,
    hasDue &&
      untimed > 0 &&
      `The download has no time for ${count(untimed, "submission")}, so no lateness was counted for ${untimed === 1 ? "it" : "them"}.`,
    !hasDue &&
      hasLateRule &&
      "There is no due date, so no lateness was counted. Give one with --due.",
    late > 0 &&
      !hasLateRule &&
      `${count(late, "submission")} came late and lost nothing. To change that, set "late" in a --settings file.`,
    isWithheld &&
      'Some checks are hidden, so the feedback shows no marks. Before you hand it back, set "published: true" and grade again.',
  ].filter((caution) => typeof caution === "string");
}
