import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
} from "node:fs";
import path from "node:path";
import { UserError } from "../../engine/core/fault";
import { isSource } from "../../engine/sandbox/pack";
import { isIgnoredName } from "../system/ignored-names";
import {
  MAX_ENTRIES,
  requireModestSize,
  specialEntry,
  tooManyFiles,
  zipEntries,
  type Entry,
} from "./entries";
import { decodeName, type ByteSource } from "./zip";

/** Something in a folder. Its place is bytes, because a name on disk need not be valid UTF-8. */
export interface DiskItem {
  name: string;
  place: Buffer;
  kind: "file" | "folder" | "special";
}

const WINDOW_BYTES = 64 * 1024;

/** The files of a folder or a zip. */
export function entriesAt(place: string): Entry[] {
  const stats = statSync(place, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`There is no folder or zip at ${place}. Check the path.`);
  if (stats.isDirectory()) return folderEntries(Buffer.from(place), place);
  if (!stats.isFile() || isSource(place)) {
    throw new UserError(`${place} is not a folder or a zip. Give the folder that holds the files.`);
  }
  requireModestSize(place, stats.size);
  return zipEntries(readFileSync(place), place);
}

/** Links are not followed: a submission must not be able to name a file outside itself. */
export function folderEntries(root: Buffer, name: string): Entry[] {
  const entries: Entry[] = [];
  let folders = 0;
  const visit = (folder: Buffer, prefix: string): void => {
    for (const item of listFolder(folder, prefix || name)) {
      if (item.name.split("/").some(isIgnoredName)) continue;
      if (item.kind !== "folder") entries.push(diskEntry(item, prefix + item.name));
      if (entries.length > MAX_ENTRIES || folders > MAX_ENTRIES) throw tooManyFiles(name);
      if (item.kind !== "folder") continue;
      folders++;
      visit(item.place, `${prefix}${item.name}/`);
    }
  };
  visit(root, "");
  return entries;
}

export function listFolder(folder: Buffer, name: string): DiskItem[] {
  const items = orRefuse(name, () =>
    readdirSync(folder, { withFileTypes: true, encoding: "buffer" }),
  );
  return items.map((item) => ({
    name: decodeName(item.name),
    place: Buffer.concat([folder, Buffer.from(path.sep), item.name]),
    kind: item.isDirectory() ? "folder" : item.isFile() ? "file" : "special",
  }));
}

export function diskEntry({ place, kind }: DiskItem, entryPath: string): Entry {
  if (kind !== "file") return specialEntry(entryPath);
  // An editor's temporary file can go between the listing and this.
  const size = orRefuse(entryPath, () => statSync(place, { throwIfNoEntry: false }))?.size ?? 0;
  const read = (most?: number): Uint8Array => {
    requireModestSize(entryPath, size, most);
    return orRefuse(entryPath, () => readFileSync(place));
  };
  return { path: entryPath, size, read };
}

/** A file too large to hold. It is open only during a read, and small reads share a window. */
export function fileSource(file: Buffer, name: string): ByteSource {
  let window = { offset: 0, bytes: new Uint8Array() };
  const fill = (offset: number, length: number): void => {
    const bytes = new Uint8Array(Math.max(length, WINDOW_BYTES));
    const handle = openSync(file, "r");
    try {
      window = { offset, bytes: bytes.subarray(0, readSync(handle, bytes, { position: offset })) };
    } finally {
      closeSync(handle);
    }
  };
  return {
    size: orRefuse(name, () => statSync(file)).size,
    read: (offset, length) => {
      if (offset < window.offset || offset + length > window.offset + window.bytes.length) {
        orRefuse(name, () => fill(offset, length));
      }
      return window.bytes.subarray(offset - window.offset, offset - window.offset + length);
    },
  };
}

function orRefuse<T>(name: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot read ${name} (${code}). Check its permissions and try again.`);
  }
}

/** `exercises/<id>` of the workspace that holds the folder `from`. */
export function findExerciseFolder(id: string, from: string = process.cwd()): string | undefined {
  for (let folder = path.resolve(from); ; folder = path.dirname(folder)) {
    const candidate = path.join(folder, "exercises", id);
    if (existsSync(candidate)) return candidate;
    if (folder === path.dirname(folder)) return undefined;
  }
}
