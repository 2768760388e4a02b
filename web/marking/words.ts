import type { Action } from "../../autograder/class/marking/decision";
import type { FinalMark } from "../../autograder/class/marks/results";
import type { StudentView } from "../../autograder/server/marking/protocol";
import { count } from "../../engine/core/text";

const HIDDEN = "▒▒▒";

export function markText({ score, maxScore, grade }: FinalMark): string {
  return `${score}/${maxScore}${grade ? ` ${grade}` : ""}`;
}

export function describeAction(action: Action, { record }: StudentView): string {
  switch (action.type) {
    case "owner": {
      const names = action.students.map(({ name }) => name).join(" and ");
      return names ? `This is the work of ${names}.` : "This is nobody's, and is set aside.";
    }
    case "attempt":
      return `Grade the attempt ${action.source}.`;
    case "file":
    case "asset":
      return `Use ${action.isSupplied ? "the supplied " : ""}${action.from} as ${action.path}.`;
    case "zip":
      return `Grade the supplied ${action.from}.`;
    case "repair":
      return `Repair ${action.file}:${action.line}, for ${count(action.deduction, "point")}: ${action.reason}`;
    case "overrule": {
      const title = record.result?.checks.find(({ id }) => id === action.check)?.title;
      return `Count "${title ?? action.check}" as ${action.passes ? "passed" : "failed"}: ${action.reason}`;
    }
    case "accept":
      return `Let the result stand: ${action.reason}`;
    case "add":
      return `${action.value < 0 ? "Take off" : "Add"} ${count(Math.abs(action.value), "point")}: ${action.reason}`;
    case "score":
      return `Set the score to ${action.value}: ${action.reason}`;
    case "grade":
      return `Set the letter to ${action.value}: ${action.reason}`;
    case "lateDays":
      return `Count ${count(action.value, "day")} late: ${action.reason}`;
    case "manual": {
      const title = record.marking?.manual.find(({ id }) => id === action.item)?.title;
      return `${title ?? action.item}: ${count(action.points, "point")}`;
    }
    case "comment":
    case "shared comment":
      return `Comment: ${action.text}`;
    case "assign":
      return `${action.marker} marks this.`;
  }
}

/** Covers the student's name and id wherever a text has them. */
export function nameMask({ row, handIns, attempts }: StudentView): (text: string) => string {
  const people = [row.student, ...handIns.map(({ student }) => student)];
  const words = people.flatMap(({ name, id }) => [
    ...(name.match(/\p{L}{2,}/gu) ?? []),
    ...(id ? [id] : []),
  ]);
  const escaped = [...attempts.map(({ source }) => source), ...words].map((it) =>
    it.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"),
  );
  if (escaped.length === 0) return (text) => text;
  const pattern = new RegExp(`(?<![\\p{L}\\d])(${escaped.join("|")})(?![\\p{L}\\d])`, "giu");
  return (text) => text.replace(pattern, HIDDEN);
}

/** A decimal comma is as good as a point. NaN for anything that is no number. */
export function numberIn(text: string): number {
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(",", ".")) : NaN;
}
