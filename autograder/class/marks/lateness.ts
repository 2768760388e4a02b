import type { DateTime } from "luxon";
import { count } from "../../../engine/core/text";
import type { Exceptions } from "./exceptions";
import type { Attempt } from "../intake/download";
import type { AssignmentSettings } from "../settings/schema";
import { daysLate, parseTime } from "../settings/time";

interface LateRules extends Pick<AssignmentSettings, "late" | "attempt"> {
  due?: DateTime<true>;
  zone: string;
  exceptions: Exceptions;
  /** Left out when the course has none; "unknown" when a namesake may have spent them. */
  graceLeft?: number | "unknown";
}

/** Which attempt counts, and what its lateness costs. */
export interface Timing {
  attempt: Attempt;
  lateDays: number | null;
  graceDaysUsed: number;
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
  const due = rules.exceptions.extension && dueFor(rules);
  if (due) remarks.push(`Extended to ${due.toFormat("yyyy-MM-dd HH:mm")}.`);
  return { ...chosen, remarks: [...remarks, ...chosen.remarks] };
}

function dueFor({ due, zone, exceptions: { extension } }: LateRules): DateTime<true> | undefined {
  return extension?.due
    ? parseTime(extension.due, zone)
    : due?.plus({ days: extension?.days ?? 0 });
}

function lateDaysOf({ submittedAt }: Attempt, rules: LateRules): number | null {
  const stated = rules.exceptions.adjustments.find((it) => it.lateDays !== undefined)?.lateDays;
  const due = dueFor(rules);
  if (stated !== undefined) return stated;
  if (due && submittedAt) return daysLate(submittedAt, due);
  return null;
}

function timeAttempt(attempt: Attempt, rules: LateRules): Timing {
  const { late, graceLeft } = rules;
  const lateDays = lateDaysOf(attempt, rules);
  const free = { attempt, lateDays, graceDaysUsed: 0, penalty: 0, isRefused: false, remarks: [] };
  if (lateDays === null && attempt.markedLate) {
    const remarks = ["Canvas marked it late."];
    if (graceLeft === undefined && (late ?? "accept") === "accept") return { ...free, remarks };
    const problem = 'Canvas does not say how late it was. Give "lateDays" in an adjustment.';
    return { ...free, remarks, problem };
  }
  if (!lateDays) return free;

  const howLate = `${count(lateDays, "day")} late`;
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
