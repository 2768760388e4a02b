import type { Assignment } from "../../assignments/assignment";
import type { Result } from "../../runner/result";
import type { GradeColumn } from "../roster/grade-column";
import { whyUnfit } from "./cells";
import type { Examined } from "./examiner";
import type { Exceptions } from "./exceptions";
import { shownId } from "../intake/identity";
import type { Timing } from "./lateness";
import type { Person } from "../roster/people";
import type { FinalMark, StudentRecord } from "./results";
import { applySettings, courseLetter, hasHiddenChecks, toHundredths } from "../settings/apply";
import type { Adjustment, AssignmentSettings } from "../settings/schema";

/** One student's way through a run. */
export interface Case {
  person: Person;
  exceptions: Exceptions;
  /** Left out when nothing was handed in. */
  timing?: Timing;
  examined?: Examined;
  /** Why the course site does not count the work as handed in. */
  unsubmitted?: string;
}

interface Marking {
  assignment: Assignment;
  settings: AssignmentSettings;
  /** The result of the untouched stubs, for a student who has none. Needed only with settings. */
  blank?: Result;
  /** Where the marks go, if there is a roster. */
  column?: GradeColumn;
}

export function recordsOf(cases: Case[], marking: Marking): StudentRecord[] {
  const taken = new Set<string>();
  return cases.map((one) => {
    const base = slugOf(one.person);
    let slug = base;
    for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;
    taken.add(slug);
    return { ...recordOf(one, marking), slug };
  });
}

function recordOf(one: Case, marking: Marking): Omit<StudentRecord, "slug"> {
  const { person, timing, examined } = one;
  const { adjustments } = one.exceptions;
  const result = examined?.result ? applySettings(examined.result, marking.settings) : null;
  // A score that the instructor sets settles everything but who the student is.
  const isSettled = adjustments.some(({ score }) => score !== undefined);
  const aboutWork = [
    person.handIn?.problem,
    one.unsubmitted,
    ...(examined?.problems ?? []),
    result?.unsure && `The grader is not sure of its verdict. ${result.unsure}`,
    timing?.problem,
  ];
  const problems = [person.problem, ...(isSettled ? [] : aboutWork)].filter(Boolean);
  const basis = result ?? (isSettled ? marking.blank : undefined);
  const earned = problems.length === 0 && basis ? markOf(basis, one, marking) : null;
  const unfit = earned && marking.column && whyUnfit(earned, marking.column);
  if (unfit) problems.push(unfit);
  const mark = unfit ? null : earned;
  const isWithheld = hasHiddenChecks(marking.settings);
  const status = mark ? "graded" : problems.length > 0 ? "needs a look" : "nothing handed in";
  return {
    name: person.name,
    id: shownId(person.ids),
    submittedAt: timing?.attempt.submittedAt?.toISO({ suppressMilliseconds: true }) ?? null,
    lateDays: timing?.lateDays ?? null,
    problem: mark ? null : problems.join(" ") || "Nothing was handed in.",
    result,
    status,
    mark,
    graceDaysUsed: mark && timing && !isSettled ? timing.graceDaysUsed : 0,
    remarks: [
      ...(isSettled ? [] : (timing?.remarks ?? [])),
      ...(examined?.remarks ?? []),
      ...(mark ? adjustments.map((it) => describeAdjustment(it, isWithheld)) : []),
    ],
    source: timing?.attempt.source ?? null,
  };
}

/** The late penalty first, then a score that is set, then points that are added. */
function markOf(result: Result, { timing, exceptions }: Case, marking: Marking): FinalMark {
  const { assignment, settings } = marking;
  const { adjustments } = exceptions;
  const { maxScore } = result;
  const earned = timing?.isRefused ? 0 : result.score * (1 - (timing?.penalty ?? 0) / 100);
  const start = adjustments.find((it) => it.score !== undefined)?.score ?? earned;
  const score = Math.max(
    0,
    toHundredths(adjustments.reduce((sum, { add = 0 }) => sum + add, start)),
  );
  const allFailed = result.checks.map((check) => ({
    ...check,
    status: "failed" as const,
    points: 0,
  }));
  const grade =
    adjustments.find((it) => it.grade !== undefined)?.grade ??
    (settings.letters && courseLetter({ ...result, score }, settings.letters)) ??
    (timing?.isRefused ? assignment.letterGrade?.(allFailed) : result.grade);
  return { score, maxScore, grade: grade ?? null };
}

/** The student reads this, so it must not give away a mark that hidden checks withhold. */
function describeAdjustment(
  { add, score, grade, lateDays, reason }: Adjustment,
  isWithheld: boolean,
): string {
  const changes = [
    score !== undefined && `score set ${isWithheld ? "by your instructor" : `to ${score}`}`,
    add !== undefined && `${add < 0 ? "" : "+"}${add} to the score`,
    grade !== undefined && `grade set ${isWithheld ? "by your instructor" : `to ${grade}`}`,
    lateDays !== undefined && `late days set to ${lateDays}`,
  ];
  return `Adjusted, ${changes.filter(Boolean).join(", ")}: ${reason.replace(/(?<![.!?])$/, ".")}`;
}

function slugOf({ name, ids }: Person): string {
  const slug = `${name.slice(0, 60)} ${shownId(ids)?.slice(0, 40) ?? ""}`
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 100)
    .replace(/^-|-$/g, "");
  // Windows keeps some names for devices, and a server would show index.html to everyone.
  return /^(|index|con|prn|aux|nul|(com|lpt)\d)$/.test(slug)
    ? `student${slug && `-${slug}`}`
    : slug;
}
