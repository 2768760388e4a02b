import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { parseStored } from "../../engine/core/stored";
import { decodeText } from "../../engine/core/text";
import { MARKER_FILE } from "../system/folders";

/** The fingerprint of each given file as `init` wrote it, by its path in the workspace. */
export type Fingerprints = Record<string, string>;

const insidePath = z.string().refine((file) => !/^\/|[\\:]|(^|\/)\.\.(\/|$)/.test(file));
const schema = z.object({ format: z.literal(1), given: z.record(insidePath, z.string()) });

export function readMarker(root: string): Fingerprints | undefined {
  const file = path.join(root, MARKER_FILE);
  if (!existsSync(file)) return undefined;
  const remedy = "Delete that file and run arcade init again. Your work stays as it is.";
  const stored = { kind: "workspace", newestFormat: 1, schema, remedy };
  return parseStored(decodeText(readFileSync(file)), file, stored).given;
}

export function stringifyMarker(given: Fingerprints): string {
  return `${JSON.stringify({ kind: "workspace", format: 1, given }, null, 1)}\n`;
}

/** A text file that an editor or Git has only saved with other line ends is the same file. */
export function fingerprint(file: string, bytes: Uint8Array): string {
  const content = /\.(png|wav)$/i.test(file) ? bytes : decodeText(bytes);
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
