import { unzipSync } from "fflate";
import { UserError } from "../../engine/core/fault";

/** A file in a folder or a zip. It is read only if it turns out to matter. */
export interface Entry {
  /** With forward slashes. */
  path: string;
  size: number;
  read(): Uint8Array;
}

export const MAX_ENTRIES = 5000;
export const MAX_ZIP_BYTES = 100 * 2 ** 20;

/** Packages, version control and what operating systems and editors leave behind. */
export function isLitter(name: string): boolean {
  return name.startsWith(".") || /^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}

export function tooManyFiles(name: string): UserError {
  return new UserError(
    `${name} holds more than ${MAX_ENTRIES} files. Give just the folder of the assignment.`,
  );
}

export function zipEntries(zip: Uint8Array, name: string): Entry[] {
  const unzip = (filter: (file: { name: string; originalSize: number }) => boolean) => {
    try {
      return unzipSync(zip, { filter });
    } catch {
      throw new UserError(`${name} is damaged, encrypted or not a zip. Make the zip again.`);
    }
  };
  const entries: Entry[] = [];
  unzip((file) => {
    const parts = file.name.split(/[/\\]/).filter((part) => part !== ".");
    if (parts.at(-1) === "" || parts.some(isLitter)) return false;
    const read = (): Uint8Array => unzip((other) => other.name === file.name)[file.name];
    entries.push({ path: parts.join("/"), size: file.originalSize, read });
    return false;
  });
  if (entries.length > MAX_ENTRIES) throw tooManyFiles(name);
  return entries;
}
