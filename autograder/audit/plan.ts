import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { UserError } from "../../engine/core/fault";
import { decodeText } from "../../engine/core/text";
import type { Files } from "../../engine/sandbox/pack";
import { YamlFile } from "../catalog/yaml-file";
import { isIgnoredName } from "../system/ignored-names";
import { entryOf } from "../catalog";
import { PLACES } from "../catalog/layer";

const edits = z.array(
  z.union([
    z.strictObject({ file: z.string(), find: z.string(), replace: z.string() }),
    z.strictObject({ file: z.string(), text: z.string() }),
  ]),
);
/** What a result must be like, besides its verdicts. */
const expectations = z.strictObject({
  unsure: z.boolean().optional(),
  gradeAtLeast: z.string().optional(),
  gradeAtMost: z.string().optional(),
  /** Regular expressions, over all its messages and notes. */
  says: z.string().optional(),
  saysNot: z.string().optional(),
});
/** `base` is the folder of `variants/` to edit, in place of the solution. */
const edited = expectations.extend({ name: z.string(), base: z.string().optional(), edits });
/** Starred checks that this code is meant to fail. */
const misses = z.array(z.string()).default([]);

/** `autograder/assignments/<id>/audit.yaml`. */
const planSchema = z.strictObject({
  mistakes: z
    .array(
      edited.extend({
        caughtBy: z.string(),
        /** The other checks that must not pass, with `*` and `|`. All the rest must. */
        breaks: z.array(z.string()).default([]),
      }),
    )
    .default([]),
  /**
   * By check id: the pictures that a clip's red mark must be on, or "text", "rect" or "shader".
   * Both sides take `*` and `|`. See `clips.ts` for "missing" and "none". Anything drawn if left out.
   */
  clips: z.record(z.string(), z.string()).default({}),
  variations: z.array(edited.extend({ misses })).default([]),
  /** Needed only for a folder of `variants/` that is satisfactory and not excellent. */
  variants: z.record(z.string(), z.strictObject({ misses })).default({}),
});

export type Edits = z.infer<typeof edits>;
export type Edited = z.infer<typeof edited>;
export type Expectations = z.infer<typeof expectations>;
type Planned = z.infer<typeof planSchema>;
export type AuditPlan = Planned & { variantFolders: string[] };

/** The assignment's folder in each course that it was built from, ours first. */
export function auditFolders(id: string): string[] {
  const { sources } = entryOf(id);
  if (sources.length > 0) return sources.map((course) => path.join(course, PLACES.grading, id));
  throw new UserError("This copy has nothing to audit with. Use the instructor's copy.");
}

/** The plan in one of those folders: the first, if left out. */
export function loadPlan(id: string, folder: string = auditFolders(id)[0]): AuditPlan {
  const plan = readAuditFile(path.join(folder, "audit.yaml"), planSchema.prefault({}));
  const variants = path.join(folder, "variants");
  const names = existsSync(variants)
    ? readdirSync(variants).filter((it) => !isIgnoredName(it))
    : [];
  return { ...plan, variantFolders: names.sort().map((name) => path.join(variants, name)) };
}

/** One that is not there counts as empty. */
export function readAuditFile<T>(name: string, schema: z.ZodType<T>): T {
  const text = existsSync(name) ? decodeText(readFileSync(name)) : "";
  return new YamlFile({ name, text }).read(schema);
}

/** A course's code may start from one of our variants, too. */
export function variantFolder(id: string, name: string): string {
  const folders = auditFolders(id).map((folder) => path.join(folder, "variants", name));
  return folders.findLast((folder) => existsSync(folder)) ?? folders[folders.length - 1];
}

/** Each `find` must stand exactly once, so that an edit cannot go stale unnoticed. */
export function applyEdits(files: Files, name: string, changes: Edits): Files {
  const result = { ...files };
  for (const change of changes) {
    if ("text" in change) {
      result[change.file] = change.text;
      continue;
    }
    const { file, find, replace } = change;
    const pieces = (result[file] ?? "").split(find);
    if (pieces.length !== 2) {
      throw new UserError(
        `"${name}": its text stands ${pieces.length - 1} times in ${file}:\n${find}`,
      );
    }
    result[file] = pieces.join(replace);
  }
  return result;
}
