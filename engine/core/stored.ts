import type * as z from "zod";
import { UserError } from "./fault";

/** A versioned JSON format that users keep: `{ kind, format, ... }`. */
export interface StoredFormat<T> {
  kind: string;
  newestFormat: number;
  schema: z.ZodType<T>;
  /** A sentence on how to get a good file. */
  remedy: string;
}

export function parseStored<T>(text: string, fileName: string, stored: StoredFormat<T>): T {
  const { kind, newestFormat, schema, remedy } = stored;
  let data: { kind?: unknown; format?: unknown } | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    throw new UserError(`${fileName} is not a ${kind}, or is cut short. ${remedy}`);
  }
  if (data?.kind !== kind) throw new UserError(`${fileName} is not a ${kind}. ${remedy}`);
  if (typeof data.format === "number" && data.format > newestFormat) {
    throw new UserError(
      `${fileName} is a ${kind} of format ${data.format}, and this version reads up to format ` +
        `${newestFormat}. Update Arcade Workbench to open it.`,
    );
  }
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const where = parsed.error.issues[0].path.join(".");
  throw new UserError(`${fileName} is damaged: its "${where}" is missing or wrong. ${remedy}`);
}
