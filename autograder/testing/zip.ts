import { strToU8, zipSync } from "fflate";

export type Contents = Record<string, string | Uint8Array>;

export function zipOf(files: Contents, level: 0 | 6 = 6) {
  const bytes = (content: string | Uint8Array) =>
    typeof content === "string" ? strToU8(content) : content;
  const entries = Object.entries(files).map(([path, content]) => [path, bytes(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export function inFolder(folder: string, files: Contents): Contents {
  return Object.fromEntries(Object.entries(files).map(([path, it]) => [folder + path, it]));
}

const FIELDS = { flags: [8, 2], method: [10, 2], crc: [16, 4], size: [24, 4], mode: [40, 2] };

/** A copy of the zip with one field changed in the directory's record of `path`. */
export function withField(zip: Buffer, path: string, field: keyof typeof FIELDS, value: number) {
  const copy = Buffer.from(zip);
  const [offset, length] = FIELDS[field];
  copy.writeUIntLE(value, copy.lastIndexOf(path) - 46 + offset, length);
  return copy;
}

export function withLink(files: Contents, path: string, target: string) {
  return withField(zipOf({ ...files, [path]: target }), path, "mode", 0o120777);
}
