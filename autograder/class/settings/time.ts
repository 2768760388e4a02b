import { DateTime, IANAZone } from "luxon";

export const TIME_ADVICE = "Write it year first, such as 2026-03-20 23:59.";
export const ZONE_ADVICE = "Give a place's name, such as America/Edmonton.";

const TIME = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ]+(\d\d?):(\d\d)(:\d\d)?(?:\.\d+)? *(.*))?$/i;
const AFTER_TIME = /^(?:([ap])\.?m\.?)? *(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

/** Names such as MST are refused: they stay an hour off for half of the year. */
export function isZone(name: string): boolean {
  return /\/|^UTC$/i.test(name) && IANAZone.isValidZone(name);
}

export function localZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
}

/**
 * The last instant that a written time covers: all of 23:59 is "23:59", and a date lasts all day.
 * A time without an offset of its own is in `zone`.
 */
export function parseTime(text: string, zone: string): DateTime<true> | undefined {
  const [, year, month, day, hour, minute, second, rest = ""] = TIME.exec(text.trim()) ?? [];
  const [matched, half, offset = ""] = AFTER_TIME.exec(rest) ?? [];
  if (!year || matched === undefined || (half && +hour > 12)) return undefined;
  const two = (value: string | number): string => String(value).padStart(2, "0");
  const clock = hour ? `T${two(hourOfDay(+hour, half))}:${minute}${second ?? ""}` : "";
  const iso = `${year}-${two(month)}-${two(day)}${clock}${offset.toUpperCase().replace("UTC", "Z")}`;
  const time = DateTime.fromISO(iso, { zone });
  return time.isValid ? time.endOf(second ? "second" : hour ? "minute" : "day") : undefined;
}

/** `half` is "a" or "p" on a 12-hour clock. */
export function hourOfDay(hour: number, half: string | undefined): number {
  return half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
}

/** Days begun since `due`, by its calendar, so that a change of clocks costs nobody a day. */
export function daysLate(submitted: DateTime, due: DateTime): number {
  return Math.max(0, Math.ceil(submitted.setZone(due.zone).diff(due, "days").days));
}
