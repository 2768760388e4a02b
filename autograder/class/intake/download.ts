import type { DateTime } from "luxon";
import { UserError } from "../../../engine/core/fault";
import { isSource } from "../../../engine/sandbox/pack";
import { isIgnoredName } from "../../system/ignored-names";
import { zipEntries, type Entry } from "../../submission/entries";
import { isZipName } from "../../submission/inner-zips";
import type { Identity } from "./identity";
import { canvasLabels, canvasReadings, type IsEnrolled } from "./canvas";
import { METADATA_FILE, namelessLabel, readMetadata } from "./gradescope-export";
import { openDownload, type Item } from "./items";
import { plainLabel, siteLabel, type Label, type Site } from "./labels";

export interface Attempt {
  /** Its name in the download. */
  source: string;
  submittedAt?: DateTime<true>;
  markedLate?: boolean;
  /** Left out if no course site named it. */
  origin?: Origin;
  entries(): Entry[];
}

/** How a course site named an attempt, which is how it takes feedback back. */
export interface Origin {
  site: Site;
  /** The student or the team, as the site has them. */
  uploader: string;
  items: Pick<Item, "name" | "isFolder">[];
}

/** All that one student handed in. */
export interface HandIn extends Identity {
  /** Oldest first. */
  attempts: Attempt[];
  isAnonymous?: boolean;
  problem?: string;
  /** Why a person must say which attempt counts. */
  tie?: string;
}

export interface Download {
  site?: Site;
  handIns: HandIn[];
  /** What lay beside the submissions and is plainly none. */
  passedOver: string[];
}

interface DownloadOptions {
  id: string;
  /** The paths of the student's files. */
  wanted: string[];
  zone: string;
  isEnrolled?: IsEnrolled;
}

interface Piece {
  label: Label;
  item?: Item;
}

const MAX_WRAPPERS = 4;
const PAPERWORK = /^(index\.html?|readme(\.\w+)?|.*\.(csv|tsv|xlsx?|ods|ya?ml|json))$/i;

/** Lists who handed in what, in a fixed order, without reading anyone's files. */
export function readDownload(place: string, options: DownloadOptions): Download {
  const items = unwrap(openDownload(place), place, options);
  const metadata = items.find(({ name, isFolder }) => name === METADATA_FILE && !isFolder);
  const exported = metadata && readMetadata(metadata.entries(METADATA_FILE)[0], options.zone);
  const fileNames = items.filter(({ isFolder }) => !isFolder).map(({ name }) => name);
  const fromCanvas = canvasLabels(fileNames, options.isEnrolled);
  const pieces: Piece[] = [];
  const passedOver: string[] = [];
  for (const item of items) {
    const { name, isFolder } = item;
    const label = siteLabel(name, options.zone) ?? (isFolder ? undefined : fromCanvas.get(name));
    if (exported && /^submission_\d+$/.test(name)) {
      pieces.push(
        ...(exported.get(name) ?? [namelessLabel(name)]).map((label) => ({ label, item })),
      );
      exported.delete(name);
    } else if (label) pieces.push({ label, item });
    else if (isFolder || !PAPERWORK.test(name))
      pieces.push({ label: unlabelled(item, options), item });
    else if (item !== metadata && name !== "index.html") passedOver.push(name);
  }
  for (const labels of exported?.values() ?? []) pieces.push(...labels.map((label) => ({ label })));
  if (pieces.length === 0) {
    throw new UserError(
      `${place} holds no submissions. Give the course site's download, or a folder with a ` +
        "folder or a zip for each student.",
    );
  }
  const handIns = groupBy(pieces, ({ label }) => label.student).map(handInOf);
  return { site: pieces.find(({ label }) => label.site)?.label.site, handIns, passedOver };
}

/** Goes down through folders that only wrap the class, but never into a lone student's. */
function unwrap(top: Item, place: string, { id, wanted, zone }: DownloadOptions): Item[] {
  const isLabelled = ({ name, isFolder }: Item): boolean =>
    name === METADATA_FILE ||
    siteLabel(name, zone) !== undefined ||
    (!isFolder && canvasReadings(name).length > 0);
  const contents = (item: Item): Item[] =>
    item.children().filter((it) => !isIgnoredName(it.name) || it.name === ".." || isLabelled(it));
  const signs = [...wanted, "given", "exercises", "assets", "src"].map((path) =>
    path.split("/")[0].toLowerCase(),
  );

  const outermost = contents(top);
  for (let [level, depth] = [outermost, 0]; depth <= MAX_WRAPPERS; depth++) {
    if (level.some(isLabelled)) return level;
    const sign = level.find(({ name }) => signs.includes(name.toLowerCase()));
    if (sign && depth === 0) {
      throw new UserError(
        `${place} holds ${sign.name}, so it looks like one student's work. Give a folder of ` +
          `submissions and nothing else, or run: arcade check ${id} --dir ${place}`,
      );
    }
    const things = level.filter(({ name, isFolder }) => isFolder || !PAPERWORK.test(name));
    if (sign || things.length === 0) break;
    if (things.length > 1) {
      const bundles = things.filter(({ name, isFolder }) => isFolder || isZipName(name));
      return bundles.length > 1 ? level : outermost;
    }
    if (!things[0].isFolder || things[0].name === "..") break;
    level = contents(things[0]);
  }
  return outermost;
}

/** One loose code file may be half of a student's work, with the rest under another name. */
function unlabelled({ name, isFolder }: Item, { wanted }: DownloadOptions): Label {
  const label = plainLabel(name, isFolder);
  if (isFolder || !isSource(name) || wanted.length === 1) return label;
  return { ...label, problem: `${name} is a loose file. Put each student's files in a folder.` };
}

function handInOf(pieces: Piece[]): HandIn {
  const { name, ids, isAnonymous } = pieces[0].label;
  const timeOf = ({ submittedAt }: Attempt): number => submittedAt?.toMillis() ?? 0;
  const attempts = groupBy(pieces, ({ label }) => label.attempt)
    .map(attemptOf)
    .sort((one, other) => timeOf(one) - timeOf(other));
  const [last, before] = [attempts.at(-1)!, attempts.at(-2)];
  const isTie = before && timeOf(before) === timeOf(last);
  const problem = pieces.find(({ label }) => label.problem)?.label.problem;
  const tie = isTie
    ? `Nothing shows which is later: ${before.source} or ${last.source}. Choose one.`
    : undefined;
  return { name, ids, isAnonymous, attempts, problem, tie };
}

function attemptOf(pieces: Piece[]): Attempt {
  const { attempt: source, submittedAt, markedLate, site, name: uploader } = pieces[0].label;
  const origin = site && { site, uploader, items: pieces.flatMap(({ item }) => item ?? []) };
  const entries = (): Entry[] => {
    const all = pieces.flatMap(({ label, item }) => {
      if (item) return item.entries(label.fileName || item.name);
      throw new UserError(`${source} is listed, but is not in the download. Download it again.`);
    });
    // A lone zip is the submission itself, exactly as it is for `arcade check --dir`.
    const isLoneZip = all.length === 1 && isZipName(all[0].path);
    return isLoneZip ? zipEntries(all[0].read(), all[0].path) : all;
  };
  return { source, submittedAt, markedLate, origin, entries };
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}
