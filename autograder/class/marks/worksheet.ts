// What Moodle's grading worksheet adds to a submission: its time, its extension, and whether it counts.
import type { DateTime } from "luxon";
import { siteTime } from "../intake/labels";
import type { WorksheetRow } from "../roster/moodle";

export interface WorksheetFacts {
  submittedAt?: DateTime<true>;
  extendedTo?: DateTime<true>;
  /** Why it needs a look, however late it is. */
  problem?: string;
  /** Why it needs a look if lateness has a cost. */
  timeProblem?: string;
  /** Moodle counts it as on time, but earlier work as late: it has a deadline of its own there. */
  hasOverride?: boolean;
}

export function worksheetReader(
  rows: WorksheetRow[],
  zone: string,
): (row: WorksheetRow) => WorksheetFacts {
  const firstLate = rows
    .filter(({ isLate, extendedUntil }) => isLate && !extendedUntil)
    .map(({ submitted = "" }) => siteTime(submitted, zone)?.toMillis() ?? Infinity)
    .reduce((first, time) => Math.min(first, time), Infinity);
  return ({ submitted, extendedUntil, unsubmittedStatus, isLate }) => {
    const [submittedAt, extendedTo] = [submitted, extendedUntil].map((it) =>
      siteTime(it ?? "", zone),
    );
    const unread = (!submittedAt && submitted) || (extendedTo ? undefined : extendedUntil);
    return {
      submittedAt,
      extendedTo: extendedTo?.endOf("minute"),
      problem:
        unsubmittedStatus &&
        `The files are in the download, but Moodle's worksheet says "${unsubmittedStatus}". ` +
          "If they count, submit them for the student in Moodle and download the worksheet again.",
      timeProblem:
        unread &&
        `The time "${unread}" cannot be read. Use the worksheet just as Moodle exports it, ` +
          'or give "lateDays" in an adjustment.',
      hasOverride: !isLate && !extendedUntil && submittedAt && submittedAt.toMillis() > firstLate,
    };
  };
}
