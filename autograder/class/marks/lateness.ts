import type { DateTime } from "luxon";
import { count } from "../../../engine/core/text";
import type { Exceptions } from "./exceptions";
import type { Attempt } from "../intake/download";
import type { AssignmentSettings } from "../settings/schema";
import { daysLate, parseTime } from "../settings/time";
import type { WorksheetFacts } from "./worksheet";

export interface LateRules extends Pick<AssignmentSettings, "late" | "attempt"> {
  due?: DateTime<true>;
  zone: string;
  exceptions: Exceptions;
  /**
   * Left out when the course has none. "unknown": a namesake may have spent them.
   * "anonymous": the site hides who the student is.
   */
  graceLeft?: number | "unknown" | "anonymous";
  worksheet?: WorksheetFacts;
  /** The roster's cell says so. No mark will go there, so lateness costs nothing. */
  isExcused?: boolean;
}

/** Which attempt counts, and what its lateness costs. */
export interface Timing {
  attempt: Attempt;
  lateDays: number | null;
  graceDaysUsed: number;
  /** The most that the student could use, however many are left. */
  graceDaysWanted: number;
  /** The settings have an extension that ends before the class's deadline. */
  isExtensionIgnored: boolean;
  /** The share of the earned points that is taken off, in percent. */
  penalty: number;
  isRefused: boolean;
  remarks: string[];
  /** Why the settings cannot decide. */
  problem?: string;
}

export function timeAttempts(attempts: Attempt[], rules: LateRules): Timing {
  const timings = attempts.map((attempt) => timeAttempt(attempt, rules));
  const onTime = timings.findLast(({ lateDays }) => lateDays === 0);
  const latest = timings.findLast(({ isRefused }) => !isRefused) ?? timings.at(-1)!;
  const chosen = (rules.attempt === "on-time" && onTime) || latest;
  const remarks: string[] = [];
  if (attempts.length > 1) {
    const number = timings.indexOf(chosen) + 1;
    const why = number === attempts.length ? "the latest" : "because what came after it was late";
    remarks.push(`Attempt ${number} of ${attempts.length} was graded, ${why}.`);
    if (onTime && onTime !== chosen)
      remarks.push(`Attempt ${timings.indexOf(onTime) + 1} was on time.`);
  }
  const due = dueFor(rules);
  if (due !== rules.due) remarks.push(`Extended to ${due!.toFormat("yyyy-MM-dd HH:mm")}.`);
  const extended = extensionEnd(rules);
  return {
    ...chosen,
    remarks: [...remarks, ...chosen.remarks],
    graceDaysWanted:
      rules.isExcused || rules.graceLeft === "anonymous" || (rules.attempt === "on-time" && onTime)
        ? 0
        : (timings.at(-1)!.lateDays ?? 0),
    isExtensionIgnored: Boolean(extended && rules.due && extended < rules.due),
  };
}

/** The latest of the student's deadlines. An extension never shortens one, or sets one where none was. */
function dueFor(rules: LateRules): DateTime<true> | undefined {
  return [extensionEnd(rules), rules.worksheet?.extendedTo].reduce(
    (latest, end) => (latest && end && end > latest ? end : latest),
    rules.due,
  );
}

function extensionEnd({
  due,
  zone,
  exceptions: { extension },
}: LateRules): DateTime<true> | undefined {
  if (!extension) return undefined;
  return extension.due ? parseTime(extension.due, zone) : due?.plus({ days: extension.days });
}

function statedLateDays({ exceptions }: LateRules): number | undefined {
  return exceptions.adjustments.find((it) => it.lateDays !== undefined)?.lateDays;
}

function lateDaysOf({ submittedAt }: Attempt, rules: LateRules): number | null {
  const stated = statedLateDays(rules);
  const due = dueFor(rules);
  if (stated !== undefined) return stated;
  if (due && submittedAt) return daysLate(submittedAt, due);
  return null;
}

function timeAttempt(
  attempt: Attempt,
  rules: LateRules,
): Omit<Timing, "graceDaysWanted" | "isExtensionIgnored"> {
  const { late, graceLeft, worksheet } = rules;
  const hasCost = graceLeft !== undefined || (late ?? "accept") !== "accept";
  const lateDays = lateDaysOf(attempt, rules);
  const free = { attempt, lateDays, graceDaysUsed: 0, penalty: 0, isRefused: false, remarks: [] };
  if (rules.isExcused) {
    const isLate = lateDays ?? attempt.markedLate;
    return {
      ...free,
      remarks: isLate ? ["The work is excused, so its lateness costs nothing."] : [],
    };
  }
  if (lateDays === null && attempt.markedLate) {
    const remarks = ["Canvas marked it late."];
    if (!hasCost) return { ...free, remarks };
    const problem = 'Canvas does not say how late it was. Give "lateDays" in an adjustment.';
    return { ...free, remarks, problem };
  }
  const isInDoubt = hasCost && rules.due && statedLateDays(rules) === undefined && lateDays !== 0;
  if (isInDoubt && worksheet?.timeProblem) return { ...free, problem: worksheet.timeProblem };
  if (!lateDays) return free;

  const howLate = `${count(lateDays, "day")} late`;
  if (isInDoubt && worksheet?.hasOverride && !rules.exceptions.extension) {
    const problem =
      `${howLate} by the class's deadline, but on time in Moodle, which may have an override. ` +
      'Give an extension, or "lateDays" in an adjustment.';
    return { ...free, problem };
  }
  if (graceLeft === "anonymous") {
    const problem =
      `${howLate}, and grace days cannot be counted while the site hides who this is. ` +
      'Grade again once names are shown, or set a "score".';
    return { ...free, problem };
  }
  if (graceLeft === "unknown") {
    const problem =
      `${howLate}, and someone of this name has spent grace days. ` +
      "Add the right id to that line of the grace-day ledger.";
    return { ...free, problem };
  }
  const graceDaysUsed = Math.min(lateDays, graceLeft ?? 0);
  const beyond = lateDays - graceDaysUsed;
  const spent =
    graceDaysUsed > 0
      ? `: ${count(graceDaysUsed, "grace day")} used, ${(graceLeft ?? 0) - graceDaysUsed} left`
      : "";
  if (beyond === 0) return { ...free, graceDaysUsed, remarks: [`${howLate}${spent}.`] };

  const left = graceLeft === undefined ? "" : `, with ${count(graceLeft, "grace day")} left`;
  if (late === "refuse") {
    return { ...free, isRefused: true, remarks: [`${howLate}${left}, so it was not accepted.`] };
  }
  if (late === undefined && graceLeft !== undefined) {
    return {
      ...free,
      problem: `${howLate}${left}. Set "late" in the settings, or give an extension.`,
    };
  }
  const penalty = typeof late === "object" ? Math.min(100, beyond * late.percentADay) : 0;
  const cost =
    penalty > 0
      ? `${+penalty.toFixed(2)}% of the points earned was taken off.`
      : "Nothing was taken off.";
  return { ...free, graceDaysUsed, penalty, remarks: [`${howLate}${spent}. ${cost}`] };
}
