// What each course site says of a submission through the name of its folder or file.
import { DateTime } from "luxon";
import type { Identity } from "./identity";
import { hourOfDay } from "../settings/time";

export type Site = "D2L" | "Canvas" | "Moodle" | "Gradescope";

export interface Label extends Identity {
  site?: Site;
  /** The same for all of one student's items. */
  student: string;
  /** The same for all the items of one attempt. */
  attempt: string;
  /** For a loose file, the student's own name for it. */
  fileName?: string;
  submittedAt?: DateTime<true>;
  /** Canvas says whether work was late, but not when it came. */
  markedLate?: boolean;
  /** The site hides whose work it is. */
  isAnonymous?: boolean;
  problem?: string;
}

const D2L = /^((\d+)-\d+ ?- (.+?) ?- ([^-]*?\b\d{4}\b[^-]*?))(?: ?- ?(.+))?$/s;
const SITE_TIME =
  /^(?:([a-z]{3})[a-z]*\.? (\d\d?)|(\d\d?) ([a-z]{3})[a-z]*\.?),? (\d{4}),? (\d\d?)[:_.]?(\d\d) ?(?:([ap])\.? ?m\.?)?$/i;
const MOODLE = /^((.*?)(?:_(\d+))?)_assignsubmission_[a-z]+(?:_(.*))?$/s;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** Undefined for a name that neither D2L nor Moodle gave. Canvas's names are read all together. */
export function siteLabel(name: string, zone: string): Label | undefined {
  return d2lLabel(name, zone) ?? moodleLabel(name);
}

/** A folder or a file that is named for its student. */
export function plainLabel(itemName: string, isFolder: boolean): Label {
  const name = isFolder ? itemName : itemName.replace(/(?<=.)(\.tar)?\.\w+$/, "");
  const student = isFolder ? `${itemName}/` : itemName;
  return { name, ids: {}, student, attempt: itemName, fileName: itemName };
}

function d2lLabel(itemName: string, zone: string): Label | undefined {
  const [, attempt, d2l, name, stamp, fileName] = D2L.exec(itemName) ?? [];
  if (!attempt) return undefined;
  const submittedAt = siteTime(stamp.replace(/\.zip$/i, ""), zone);
  return {
    site: "D2L",
    name,
    ids: { d2l },
    student: `D2L ${d2l} ${name}`,
    attempt,
    fileName,
    submittedAt,
    ...(!submittedAt && {
      problem: `The time "${stamp}" cannot be read. Download again with D2L set to English.`,
    }),
  };
}

/** D2L's "Sep 8, 2026 112 PM" and Moodle's "Tuesday, 8 September 2026, 1:12 PM" are the same. */
export function siteTime(stamp: string, zone: string): DateTime<true> | undefined {
  const match = SITE_TIME.exec(stamp.replace(/\s+/g, " ").replace(/^\w+day, /, ""));
  if (!match) return undefined;
  const [, monthFirst, daySecond, dayFirst, monthSecond, year, hour, minute, half] = match;
  const time = DateTime.fromObject(
    {
      year: +year,
      month: MONTHS.indexOf((monthFirst ?? monthSecond).toLowerCase()) + 1,
      day: +(daySecond ?? dayFirst),
      hour: hourOfDay(+hour, half),
      minute: +minute,
    },
    { zone },
  );
  return time.isValid ? time : undefined;
}

function moodleLabel(itemName: string): Label | undefined {
  const [, attempt, name, moodle, fileName] = MOODLE.exec(itemName) ?? [];
  if (!attempt) return undefined;
  // Students who are in no team hand in together, under a name with no number.
  const student = `Moodle ${moodle ?? name}`;
  const isAnonymous = name === "Participant";
  return {
    site: "Moodle",
    name,
    ids: moodle ? { moodle } : {},
    student,
    attempt,
    fileName,
    isAnonymous,
  };
}
