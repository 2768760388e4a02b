// Canvas names a file `<name>_[LATE_]<user id>_<file id>_<the student's name for it>`.
import type { Identity } from "./identity";
import type { Label } from "./labels";

const AFTER_NAME = /^((late_)?(\d+))_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
const ANONYMOUS = /^((LATE_)?(anon_[1-9A-HJ-NP-Za-km-z]{5}))_(?:\d+_(.+)|((?:text|link)\.html))$/s;

/** Whether the roster has a student of this name and Canvas id. Left out if it has no such ids. */
export type IsEnrolled = (identity: Identity) => boolean;

/**
 * The ways to read a file's name, the likelier first. A name keeps its underscores, and although
 * Canvas takes `_2_` out of its middle, it may end in `_2`: then the ids could start at two places.
 */
export function canvasReadings(itemName: string): Label[] {
  const starts = [0, ...Array.from(itemName.matchAll(/_/g), ({ index }) => index + 1)];
  const readings = starts.flatMap((start): Label[] => {
    const name = itemName.slice(0, Math.max(0, start - 1));
    const [, ids, late, canvas, , fileName, page] = AFTER_NAME.exec(itemName.slice(start)) ?? [];
    // Canvas writes names in lower case, so Ada_Example_2026_10_08.zip is not one of its files.
    if (!ids || /_\d+_|(^|_)late$/i.test(name) || (name.includes("_") && /\p{Lu}/u.test(name)))
      return [];
    const attempt = itemName.slice(0, start) + ids;
    const label = { site: "Canvas", student: `Canvas ${canvas} ${name}`, attempt } as const;
    const markedLate = late !== undefined;
    return [
      { ...label, name: name || canvas, ids: { canvas }, fileName: fileName ?? page, markedLate },
    ];
  });
  const [, attempt, late, name, fileName, page] = ANONYMOUS.exec(itemName) ?? [];
  if (!attempt) return readings;
  const label = {
    site: "Canvas",
    name,
    ids: {},
    student: name,
    attempt,
    isAnonymous: true,
  } as const;
  return [{ ...label, fileName: fileName ?? page, markedLate: late !== undefined }, ...readings];
}

/** Reads each of a download's files, with what its other files and the roster show. */
export function canvasLabels(itemNames: string[], isEnrolled?: IsEnrolled): Map<string, Label> {
  const all = new Map(itemNames.map((name) => [name, canvasReadings(name)]));
  const certain = new Set<string>();
  const uses = new Map<string, number>();
  for (const readings of all.values()) {
    if (readings.length === 1) certain.add(readings[0].student);
    for (const { student } of readings) uses.set(student, (uses.get(student) ?? 0) + 1);
  }
  const choose = (readings: Label[]): Label => {
    const [first] = readings;
    const shown =
      readings.find(({ student }) => certain.has(student)) ??
      readings.find((reading) => !reading.isAnonymous && isEnrolled?.(reading));
    if (shown || first.isAnonymous) return shown ?? first;
    // No two files have one file id, so a number that repeats there is the user's.
    const repeated = readings.slice(1).find(({ student }) => uses.get(student)! > 1);
    // Otherwise the number could be another student's, so it joins nobody.
    return repeated ?? (isEnrolled ? { ...first, name: first.attempt, ids: {} } : first);
  };
  return new Map(
    [...all].flatMap(([name, readings]) => (readings.length > 0 ? [[name, choose(readings)]] : [])),
  );
}
