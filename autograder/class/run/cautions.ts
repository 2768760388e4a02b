import { count } from "../../../engine/core/text";
import { describe, namesAgree } from "../intake/identity";
import type { Case } from "../marks/record";
import type { Roster } from "../roster/roster";

interface Circumstances {
  cases: Case[];
  roster?: Roster;
  hasDue: boolean;
  hasLateRule: boolean;
  /** This computer's, if the course states none. */
  assumedZone?: string;
}

/** What the run had to assume about the whole class. */
export function cautionsFor({
  cases,
  roster,
  hasDue,
  hasLateRule,
  assumedZone,
}: Circumstances): string[] {
  const people = cases.map(({ person }) => person);
  const attempts = cases.flatMap(({ timing }) => timing?.attempt ?? []);
  const untimed = attempts.filter((it) => !it.submittedAt && it.markedLate === undefined).length;
  const late = cases.filter(({ timing }) => timing?.lateDays || timing?.attempt.markedLate).length;
  const forGroups = people.filter(
    ({ handIn, enrolled }) =>
      handIn?.ids.canvas &&
      handIn.name !== handIn.ids.canvas &&
      enrolled?.isNamed &&
      !namesAgree(handIn.name, enrolled.name),
  );
  const shortened = cases.filter(({ timing }) => timing?.isExtensionIgnored);
  return [
    roster?.students.every(({ isNamed }) => !isNamed) &&
      roster.site !== "Moodle" &&
      people.some(({ problem }) => problem) &&
      `${roster.fileName} has no names to match. Export it again with first and last names.`,
    forGroups.length > 0 &&
      `Canvas has ${count(forGroups.length, "submission")} under a group's name or another, such as "${forGroups[0].handIn!.name}" ` +
        `from ${describe(forGroups[0])}. Its download names one member of a group, so only that member has a mark here.`,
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
      `The download has no time for ${count(untimed, "submission")}, so no lateness was counted.`,
    !hasDue &&
      hasLateRule &&
      "There is no due date, so no lateness was counted. Give one with --due.",
    late > 0 &&
      !hasLateRule &&
      `${count(late, "submission")} came late and lost nothing. To change that, set "late" in a --settings file.`,
  ].filter((caution) => typeof caution === "string");
}
