// Where each page goes in feedback.zip, so that the course site hands it to the right student.
import { Index, looseKeys, namesAgree } from "../../intake/identity";
import type { Origin } from "../../intake/download";
import type { Site } from "../../intake/labels";
import type { Case } from "../../marks/record";
import { isCanvasGroupWork } from "../../roster/teams";

export interface Address {
  /** The name in the zip. If it ends in `.zip`, the page goes inside a zip of that name. */
  entry: string;
  /** Places in the class of those who get it. */
  students: number[];
  /** Set if the site shows the page to a whole team. */
  team?: string;
}

export interface Addresses {
  addresses: Address[];
  /** Those who handed in work, and whose page the site cannot be given. */
  leftOut: { student: number; why: string }[];
}

export const PAGE_NAME = "feedback.html";

export function addressesOf(
  cases: readonly Pick<Case, "person" | "timing">[],
  { site, slugs }: { site?: Site; slugs: readonly string[] },
): Addresses {
  if (site === undefined || site === "Gradescope") {
    const addresses = slugs.map((slug, place) => ({ entry: `${slug}.html`, students: [place] }));
    return { addresses, leftOut: [] };
  }
  const people = cases.map(({ person }) => person);
  const byName = new Index(people, ({ name, enrolled }) => (enrolled ? looseKeys(name) : []));
  const byFile = new Map<string, Address>();
  const leftOut: Addresses["leftOut"] = [];
  for (const [student, { timing }] of cases.entries()) {
    if (!timing) continue;
    const { source, origin } = timing.attempt;
    const entry = origin?.site === site ? entryFor(source, origin) : undefined;
    // Canvas may list a group's file under each member, but shows any answer to them all.
    const file = entry && (/_(\d+)_feedback\.\w+$/.exec(entry)?.[1] ?? entry);
    if (!entry || !file) leftOut.push({ student, why: `${site} has no file of theirs to answer` });
    else if (!byFile.get(file)?.students.push(student))
      byFile.set(file, { entry, students: [student] });
  }

  const isGroupWork = isCanvasGroupWork(people);
  const uploaderOf = (place: number): string => cases[place].timing!.attempt.origin!.uploader;
  const addresses = [...byFile.values()].flatMap(({ entry, students }): Address[] => {
    const uploader = uploaderOf(students[0]);
    if (students.some((place) => uploaderOf(place) !== uploader))
      return [{ entry, students, team: "Your team" }];
    const own = students.find((place) => namesAgree(people[place].name, uploader));
    // A marker may have found that one student uploaded another's work, or a pair's.
    const [reader] = own === undefined ? byName.find(...looseKeys(uploader)) : [people[own]];
    if (!reader)
      return [{ entry, students, ...((students.length > 1 || isGroupWork) && { team: uploader }) }];
    const why = `${site} would give it to ${reader.name}, who uploaded the work`;
    for (const student of students) if (student !== own) leftOut.push({ student, why });
    return own === undefined ? [] : [{ entry, students: [own] }];
  });
  return { addresses, leftOut };
}

/** In the download's own form: in a folder if it had folders, and else flat. */
function entryFor(source: string, { site, uploader, items }: Origin): string | undefined {
  const endings = items.map(({ name }) => name.slice(source.length));
  const isFlat = !items.some(({ isFolder }) => isFolder);
  if (site === "Canvas") return canvasEntry(source, endings);
  if (site === "D2L")
    return isFlat ? `${source.replace(/\.zip$/i, "")} - ${PAGE_NAME}` : `${source}/${PAGE_NAME}`;
  const [, number] = /_(\d+)$/.exec(source) ?? [];
  // Moodle looks for the number after the first underscore, and passes over hidden files.
  const name = uploader.replace(/_|^[.~]/g, " ").trim();
  // Older ones need the underscore that their folders end in.
  const joint = isFlat ? "_" : endings[0].endsWith("_") ? "_/" : "/";
  return number && `${name}_${number}_assignsubmission_file${joint}${PAGE_NAME}`;
}

/**
 * Canvas needs the id of a file that the student handed in, and gives the page that file's name.
 * So the answer to a zip must be a zip, or it would not open.
 */
function canvasEntry(source: string, endings: string[]): string | undefined {
  const files = endings.flatMap((name) => {
    const [, id] = /^_(\d+)_/.exec(name) ?? [];
    return id
      ? [{ id, isZip: /\.zip$/i.test(name), isText: /\.(html?|[jt]s|txt|md)$/i.test(name) }]
      : [];
  });
  const file =
    files.find(({ isZip }) => isZip) ?? files.find(({ isText }) => isText) ?? files.at(0);
  // It takes the first two numbers for the ids, so the name must have none that stands alone.
  const [, name, ids] = /^(.*?)((?:_LATE)?_\d+)$/is.exec(source) ?? [];
  const isAnonymous = /^(LATE_)?anon_\w{5}$/.test(source);
  const start = name && !isAnonymous ? name.replace(/(?<=^|_)(?=\d+(_|$))/g, "n") + ids : source;
  return file && `${start}_${file.id}_${file.isZip ? "feedback.zip" : PAGE_NAME}`;
}
