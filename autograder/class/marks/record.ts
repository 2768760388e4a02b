import type { Assignment } from "../../catalog/assignment";
import { letterOf } from "../../catalog/letters";
import type { Result } from "../../runner/result";
import type { AmendedAttempt } from "../marking/amend";
import { disputesIn, inForce, type Topic } from "../marking/topics";
import type { GradeColumn } from "../roster/grade-column";
import { whyUnfit } from "./cells";
import type { Examined } from "./examiner";
import type { Exceptions } from "./exceptions";
import type { Attempt } from "../intake/download";
import { shownId } from "../intake/identity";
import type { Timing } from "./lateness";
import {
  adjustmentsIn,
  asSentence,
  deductionIn,
  describeChanges,
  manualMarks,
  markingOf,
  sharedTopicsFor,
  withOverrules,
} from "./marked";
import type { Person } from "../roster/people";
import type { FinalMark, ManualMark, StudentRecord } from "./results";
import { applySettings, courseLetter, hasHiddenChecks, toHundredths } from "../settings/apply";
import type { Adjustment, AssignmentSettings } from "../settings/schema";

/** One student's way through a run. */
export interface Case {
  person: Person;
  exceptions: Exceptions;
  /** Left out when nothing was handed in. */
  timing?: Timing;
  /** What is graded, and the attempts before it that may hold work which it lacks. */
  work?: { attempt: AmendedAttempt; earlier: Attempt[] };
  /** What markers have decided about this student. */
  topics: Topic[];
  examined?: Examined;
  /** Why the course site does not count the work as handed in. */
  unsubmitted?: string;
}

export interface Rules {
  assignment: Assignment;
  settings: AssignmentSettings;
  /** The result of the untouched stubs, for a student who has none. Needed only where a score is set. */
  blank?: Result;
  /** Where the marks go, if there is a roster. */
  column?: GradeColumn;
  /** The comments for everyone with a mistake. */
  shared: Topic[];
}

/** Why a student has no mark, by what can settle it. */
export interface Problems {
  identity: string[];
  /** A marker may look, and let the result stand. */
  doubts: string[];
  others: string[];
  /** Clashes, and marking of work that has changed since. */
  disputes: string[];
  unmarked: string[];
}

export interface Assessment {
  record: Omit<StudentRecord, "slug">;
  problems: Problems;
  /** The student's own, and the shared comments that reach them. */
  topics: Topic[];
}

export function recordsOf(cases: Case[], rules: Rules): StudentRecord[] {
  const taken = new Set<string>();
  return cases.map((one) => {
    const base = slugOf(one.person);
    let slug = base;
    for (let number = 2; taken.has(slug); number++) slug = `${base}-${number}`;
    taken.add(slug);
    return { ...assess(one, rules).record, slug };
  });
}

export function assess(one: Case, rules: Rules): Assessment {
  const { person, timing, examined } = one;
  const { settings } = rules;
  const result = examined?.result
    ? applySettings(withOverrules(examined.result, one.topics), settings)
    : null;
  const topics = [...one.topics, ...sharedTopicsFor(rules.shared, result)];
  const adjustments = adjustmentsOf(one);
  const isSettled = hasScoreSet(one);
  const manual = timing || isSettled ? manualMarks(topics, settings) : [];
  const problems = problemsOf({ ...one, topics }, { result, manual }, rules);
  const basis = result ?? (isSettled ? rules.blank : undefined);
  const isClear = Object.values(problems).flat().length === 0;
  const earned = isClear && basis ? markOf(basis, manual, one, rules) : null;
  const unfit = earned && rules.column && whyUnfit(earned, rules.column);
  if (unfit) problems.others.push(unfit);
  const mark = unfit ? null : earned;
  const reasons = Object.values(problems).flat();
  const isWithheld = hasHiddenChecks(settings);
  const marking = markingOf(topics, manual);
  const record: Assessment["record"] = {
    name: person.name,
    id: shownId(person.ids),
    submittedAt: timing?.attempt.submittedAt?.toISO({ suppressMilliseconds: true }) ?? null,
    lateDays: timing?.lateDays ?? null,
    problem: mark ? null : reasons.join(" ") || "Nothing was handed in.",
    result,
    status: mark ? "graded" : reasons.length > 0 ? "needs a look" : "nothing handed in",
    mark,
    graceDaysUsed: mark && timing && !isSettled ? timing.graceDaysUsed : 0,
    remarks: [
      ...(isSettled ? [] : (timing?.remarks ?? [])),
      ...(examined?.remarks ?? []),
      ...describeChanges(topics, result, settings),
      ...(mark ? adjustments.map((it) => describeAdjustment(it, isWithheld)) : []),
    ],
    source: timing?.attempt.source ?? null,
    ...(marking && { marking }),
    ...(reasons.length === 1 && problems.unmarked.length === 1 && { isOnlyUnmarked: true }),
  };
  return { record, problems, topics };
}

function adjustmentsOf({ exceptions, topics }: Case): Adjustment[] {
  return [...exceptions.adjustments, ...adjustmentsIn(topics)];
}

/** A score that a person sets settles everything but whose work it is, and markers' own disputes. */
export function hasScoreSet(one: Case): boolean {
  return adjustmentsOf(one).some(({ score }) => score !== undefined);
}

function problemsOf(
  one: Case,
  { result, manual }: { result: Result | null; manual: ManualMark[] },
  { assignment, settings }: Rules,
): Problems {
  const { person, timing, examined, topics } = one;
  const adjustments = adjustmentsOf(one);
  const isSettled = hasScoreSet(one);
  const given = (...all: (string | false | undefined)[]): string[] => all.flatMap((it) => it || []);
  const accepted = inForce(topics, "accept").flatMap(({ action }) => action.doubts);
  const doubts = given(
    person.handIn?.problem,
    one.unsubmitted,
    ...(examined?.problems ?? []),
    result?.unsure && `The grader is not sure of its verdict. ${result.unsure}`,
  ).filter((doubt) => !result || !accepted.includes(doubt));
  const tie = inForce(topics, "attempt").length === 0 && person.handIn?.tie;
  const setTwice = (["score", "grade", "lateDays"] as const)
    .filter((key) => new Set(adjustments.flatMap((it) => it[key] ?? [])).size > 1)
    .map((key) => `The settings and a marker both set "${key}". Withdraw one.`);
  const movesPoints =
    deductionIn(topics) > 0 || adjustments.some(({ add, score }) => (add ?? score) !== undefined);
  const lacksLetter =
    movesPoints && assignment.letters && !settings.letters && !adjustments.some((it) => it.grade);
  const open = manual.filter(({ points }) => points === null).map(({ title }) => title);
  const needsMarks = open.length > 0 && !isSettled && !timing?.isRefused;
  return {
    identity: given((person.handIn || !(isSettled || timing)) && person.problem),
    doubts: isSettled ? [] : doubts,
    others: given(
      ...(isSettled ? [] : [tie, timing?.problem]),
      ...setTwice,
      lacksLetter &&
        "The points were changed, but the letter comes from the checks. Set the letter too.",
    ),
    disputes: disputesIn(topics),
    unmarked: given(needsMarks && `Not marked yet: ${open.join(", ")}.`),
  };
}

export function fullMark({ maxScore }: Result, { manual }: AssignmentSettings): number {
  return toHundredths(manual.reduce((sum, { points }) => sum + points, maxScore));
}

/** The late penalty and any repair's deduction first, then a score that is set, then points that are added. */
function markOf(result: Result, manual: ManualMark[], one: Case, rules: Rules): FinalMark {
  const { assignment, settings } = rules;
  const { timing } = one;
  const adjustments = adjustmentsOf(one);
  const maxScore = fullMark(result, settings);
  const points = manual.reduce((sum, it) => sum + (it.points ?? 0), result.score);
  const inTime = timing?.isRefused ? 0 : points * (1 - (timing?.penalty ?? 0) / 100);
  const earned = Math.max(0, inTime - deductionIn(one.topics));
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
    (settings.letters && courseLetter({ ...result, score, maxScore }, settings.letters)) ??
    (timing?.isRefused
      ? assignment.letters && letterOf(assignment.letters, allFailed)
      : result.grade);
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
  return `Adjusted, ${changes.filter(Boolean).join(", ")}: ${asSentence(reason)}`;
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
