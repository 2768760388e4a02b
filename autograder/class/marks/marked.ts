// What markers' decisions do to a student's result, and what the student is told of them.
import { count } from "../../../engine/core/text";
import type { CheckResult, Result } from "../../runner/result";
import type { Comment } from "../marking/comments";
import { mistakeOf, mistakesIn } from "../marking/mistake";
import { agreed, inForce, type Topic } from "../marking/topics";
import { hasHiddenChecks, isHidden } from "../settings/apply";
import type { Adjustment, AssignmentSettings } from "../settings/schema";
import type { ManualMark, StudentMarking, StudentRecord } from "./results";

export function withOverrules(result: Result, topics: Topic[]): Result {
  const overrules = new Map(
    inForce(topics, "overrule").map(({ action }) => [action.check, action]),
  );
  const checks = result.checks.map((check): CheckResult => {
    const overrule = overrules.get(check.id);
    if (!overrule) return check;
    const { id, part, title, starred, maxPoints } = check;
    const same = { id, part, title, starred };
    return overrule.passes
      ? { ...same, status: "passed", points: maxPoints, maxPoints, message: "" }
      : { ...same, status: "failed", points: 0, maxPoints, message: overrule.reason };
  });
  return { ...result, checks };
}

/** The same as the settings could have given. */
export function adjustmentsIn(topics: Topic[]): Adjustment[] {
  return (["score", "add", "grade", "lateDays"] as const).flatMap((key) =>
    agreed(topics, key).map(({ student, action: { value, reason } }) => ({
      student: student!.name,
      [key]: value,
      reason,
    })),
  );
}

export function deductionIn(topics: Topic[]): number {
  return inForce(topics, "repair").reduce((sum, { action }) => sum + action.deduction, 0);
}

/** Those of the class's shared comments that are about a mistake of this result's. */
export function sharedTopicsFor(shared: Topic[], result: Result | null): Topic[] {
  if (shared.length === 0) return [];
  const mistakes = mistakesIn(result?.checks);
  return shared.filter(
    ({ decisions: [{ action }] }) =>
      action.type === "shared comment" &&
      mistakes.includes(mistakeOf(action.check, action.message)),
  );
}

/** A check's wording can change, and a comment on its mistake must not go missing without a word. */
export function unusedComments(
  shared: Topic[],
  students: Pick<StudentRecord, "result">[],
): string[] {
  const used = new Set(students.flatMap(({ result }) => sharedTopicsFor(shared, result)));
  const unused = shared.filter((topic) => !used.has(topic));
  return agreed(unused, "shared comment").map(
    ({ marker, action }) =>
      `${marker}'s comment on ${action.check} is kept, but nobody has that mistake now.`,
  );
}

export function manualMarks(topics: Topic[], { manual }: AssignmentSettings): ManualMark[] {
  const given = inForce(topics, "manual");
  return manual.map(({ id, title, points: maxPoints }) => {
    const decision = given.find(({ action }) => action.item === id);
    // The item may have been worth more when it was marked.
    if (!decision || decision.action.points > maxPoints)
      return { id, title, points: null, maxPoints, marker: null };
    return { id, title, points: decision.action.points, maxPoints, marker: decision.marker };
  });
}

export function markingOf(topics: Topic[], manual: ManualMark[]): StudentMarking | undefined {
  const comments = [...inForce(topics, "comment"), ...inForce(topics, "shared comment")].map(
    ({ action, marker, time }): Comment => ({
      text: action.text,
      marker,
      time,
      ...(action.type === "comment" ? action.at && { at: action.at } : { check: action.check }),
    }),
  );
  const overruled = inForce(topics, "overrule").map(({ action: { check, passes, reason } }) => ({
    check,
    passes,
    reason,
  }));
  const isEmpty = comments.length + manual.length + overruled.length === 0;
  return isEmpty ? undefined : { comments, manual, overruled };
}

/** What the student may see of it: nothing about a hidden check, and no points until all are shown. */
export function markingForStudent(
  { marking, result }: Pick<StudentRecord, "marking" | "result">,
  settings: AssignmentSettings,
): StudentMarking {
  const isShown = ({ check }: { check?: string }): boolean =>
    !result?.checks.some((it) => it.id === check && isHidden(it, settings));
  return {
    comments: marking?.comments.filter(isShown) ?? [],
    manual: hasHiddenChecks(settings) ? [] : (marking?.manual ?? []),
    overruled: marking?.overruled.filter(isShown) ?? [],
  };
}

/** What was done to the work, for the student to read. */
export function describeChanges(
  topics: Topic[],
  result: Result | null,
  settings: AssignmentSettings,
): string[] {
  const files = [...inForce(topics, "file"), ...inForce(topics, "asset")];
  return [
    ...(inForce(topics, "owner").length > 0 ? ["A marker matched this work to you."] : []),
    ...inForce(topics, "zip").map(
      ({ action }) => `A marker supplied ${action.from}, and that was graded.`,
    ),
    ...files.map(({ action: { path, from, isSupplied } }) =>
      isSupplied ? `A marker supplied ${path}.` : `A marker chose ${from} to be graded as ${path}.`,
    ),
    ...inForce(topics, "repair").map(
      ({ action: { file, line, before, after, deduction, reason } }) => {
        const cost = deduction > 0 ? `${count(deduction, "point")} taken off` : "nothing taken off";
        return (
          `A marker changed line ${line} of ${file} from "${before.trim()}" to "${after.trim()}", ` +
          `and that was graded, with ${cost}: ${asSentence(reason)}`
        );
      },
    ),
    ...inForce(topics, "overrule").flatMap(({ action: { check, passes, reason } }) => {
      const shown = result?.checks.find((it) => it.id === check && !isHidden(it, settings));
      const verdict = passes ? "passed" : "failed";
      return shown ? `A marker counted "${shown.title}" as ${verdict}: ${asSentence(reason)}` : [];
    }),
    ...inForce(topics, "accept").map(
      ({ action }) =>
        `A marker looked at this, and let the result stand: ${asSentence(action.reason)}`,
    ),
  ];
}

export function asSentence(text: string): string {
  return text.replace(/(?<![.!?])$/, ".");
}
