import { statSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../../engine/core/fault";
import {
  diskEntry,
  fileSource,
  folderEntries,
  listFolder,
  type DiskItem,
} from "../../submission/disk";
import { pathParts, recordEntries, recordEntry, type Entry } from "../../submission/entries";
import { Zip, type ZipRecord } from "../../submission/zip";

/** A folder or a file of a download, zipped or not. Nothing in it is read until it is asked for. */
export interface Item {
  name: string;
  isFolder: boolean;
  children(): Item[];
  /** A folder's files, or else the file itself under the name `as`. */
  entries(as: string): Entry[];
}

const MAX_DOWNLOAD_FILES = 5_000_000;

export function openDownload(place: string): Item {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats?.isDirectory() && !stats?.isFile()) {
    throw new UserError(`There is no folder or zip at ${place}. Check the path.`);
  }
  const name = path.basename(place);
  if (stats.isDirectory()) return diskItem({ name, place: Buffer.from(place), kind: "folder" });
  const zip = new Zip(fileSource(Buffer.from(place), place), "The download");
  const places: number[] = [];
  for (const { at } of zip.records()) {
    if (places.push(at) <= MAX_DOWNLOAD_FILES) continue;
    throw new UserError(`${place} holds over ${MAX_DOWNLOAD_FILES} files. Grade it in parts.`);
  }
  return zipItem(zip, { name, isFolder: true, places, depth: 0 });
}

function diskItem(item: DiskItem): Item {
  const { name, place } = item;
  const isFolder = item.kind === "folder";
  return {
    name,
    isFolder,
    children: () => (isFolder ? listFolder(place, name).map(diskItem).sort(byName) : []),
    entries: (as) => (isFolder ? folderEntries(place, "The submission") : [diskEntry(item, as)]),
  };
}

interface Branch {
  name: string;
  isFolder: boolean;
  /** Where its records are in the zip's directory: a number a file keeps a huge class small. */
  places: number[];
  depth: number;
}

function zipItem(zip: Zip, { name, isFolder, places, depth }: Branch): Item {
  function* records(): Generator<ZipRecord> {
    for (const at of places) yield zip.recordAt(at);
  }
  function children(): Item[] {
    const branches = new Map<string, Branch>();
    for (const record of records()) {
      const parts = pathParts(record.path);
      if (parts.length <= depth) continue;
      const isFolder = parts.length > depth + 1 || record.path.endsWith("/");
      // A path that starts outside the download belongs to no student's folder.
      const name = depth === 0 && /^(\/|[a-z]:\/)/i.test(record.path) ? ".." : parts[depth];
      const key = isFolder ? `${name}/` : name;
      const branch = branches.get(key) ?? { name, isFolder, places: [], depth: depth + 1 };
      branch.places.push(record.at);
      branches.set(key, branch);
    }
    return Array.from(branches.values(), (branch) => zipItem(zip, branch)).sort(byName);
  }
  function entries(as: string): Entry[] {
    if (name === "..") {
      const { path: outside } = zip.recordAt(places[0]);
      throw new UserError(`The path ${outside} leads outside the download, so it was not read.`);
    }
    if (isFolder) return recordEntries(zip, records(), { name: "The submission", depth });
    return Array.from(records(), (record) => recordEntry(zip, record, as));
  }
  return { name, isFolder, children, entries };
}

function byName(one: Item, other: Item): number {
  return one.name < other.name ? -1 : +(one.name > other.name);
}
