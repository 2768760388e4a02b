import { UserError } from "../../engine/core/fault";
import { isIgnoredName } from "../system/ignored-names";
import { Zip, type ZipRecord } from "./zip";

/** A file in a folder or a zip. It is read only if it turns out to matter. */
export interface Entry {
  /** With forward slashes. */
  path: string;
  size: number;
  /** Throws a `UserError` if the file cannot be had, or is larger than `most` bytes. */
  read(most?: number): Uint8Array;
  /** A link, a pipe or a device, which is never followed or opened. */
  isSpecial?: boolean;
}

export const MAX_ENTRIES = 5000;
export const MAX_ZIP_BYTES = 100 * 2 ** 20;
const MAX_UNPACKED_BYTES = 500 * 2 ** 20;
const MAX_PATH_LENGTH = 1000;

export function tooManyFiles(name: string): UserError {
  return new UserError(
    `${name} holds more than ${MAX_ENTRIES} files. Give just the folder of the assignment.`,
  );
}

export function requireModestSize(name: string, size: number, most: number = MAX_ZIP_BYTES): void {
  if (size <= most) return;
  throw new UserError(
    `${name} is over the limit of ${most / 2 ** 20} MB. Give just the assignment's own files.`,
  );
}

export function specialEntry(path: string): Entry {
  const read = (): never => {
    throw new UserError(
      `${path} is a link or a pipe, which is never opened. Give the file itself.`,
    );
  };
  return { path, size: 0, read, isSpecial: true };
}

export function zipEntries(bytes: Uint8Array, name: string): Entry[] {
  requireModestSize(name, bytes.length);
  const read = (offset: number, length: number): Uint8Array =>
    bytes.subarray(offset, offset + length);
  const zip = new Zip({ size: bytes.length, read }, name);
  return recordEntries(zip, zip.records(), { name });
}

/** The files of one submission in a zip, without the first `depth` folders of their paths. */
export function recordEntries(
  zip: Zip,
  records: Iterable<ZipRecord>,
  { name, depth = 0 }: { name: string; depth?: number },
): Entry[] {
  const leadsOutside = (what: string): UserError =>
    new UserError(`${name} has ${what} that leads outside it. Zip the files themselves again.`);
  const entries: Entry[] = [];
  let unpacked = 0;
  for (const record of records) {
    const parts = pathParts(record.path).slice(depth);
    const path = parts.join("/");
    const isAbsolute = depth === 0 && /^(\/|[a-z]:\/)./i.test(record.path);
    if (isAbsolute || parts.includes("..")) throw leadsOutside(`a path (${record.path})`);
    if (path === "" || record.path.endsWith("/") || parts.some(isIgnoredName)) continue;
    if (path.length > MAX_PATH_LENGTH) {
      throw new UserError(`${name} has a path of over ${MAX_PATH_LENGTH} characters. Shorten it.`);
    }
    if (record.isLink && linkLeaves(zip, record, parts)) throw leadsOutside(`a link (${path})`);
    entries.push(recordEntry(zip, record, path));
    if (entries.length > MAX_ENTRIES) throw tooManyFiles(name);
    requireModestSize(`Unpacked, ${name}`, (unpacked += record.size), MAX_UNPACKED_BYTES);
  }
  return entries;
}

export function recordEntry(zip: Zip, record: ZipRecord, path: string): Entry {
  if (record.isLink) return specialEntry(path);
  const read = (most?: number): Uint8Array => {
    requireModestSize(path, record.size, most);
    return zip.unpack(record);
  };
  return { path, size: record.size, read };
}

export function pathParts(path: string): string[] {
  return path.split("/").filter((part) => part !== "" && part !== ".");
}

function linkLeaves(zip: Zip, link: ZipRecord, parts: string[]): boolean {
  if (link.size > MAX_PATH_LENGTH) return true;
  const target = new TextDecoder().decode(zip.unpack(link)).replaceAll("\\", "/");
  let depth = parts.length - 1;
  return (
    /^(\/|[a-z]:)/i.test(target) ||
    pathParts(target).some((part) => (depth += part === ".." ? -1 : 1) < 0)
  );
}
