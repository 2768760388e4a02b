import * as z from "zod";
import type { ChangeOutcome, WorkChange } from "../../autograder/publish/site/protocol";
import { parseStored } from "../../engine/core/stored";
import type { Files } from "../../engine/sandbox/pack";

const KIND = "browser-work";

const texts = z.record(z.string(), z.string());
const schema = z.object({
  kind: z.literal(KIND),
  format: z.literal(1),
  /** Only those that the student has saved, so that the others follow the site's stubs. */
  files: texts,
  /** In base64. */
  assets: texts,
  /** Newest first. */
  earlier: z.array(
    z.object({
      path: z.string(),
      content: z.string(),
      keptAt: z.string(),
      isUnsaved: z.boolean().optional(),
    }),
  ),
});

/** One assignment's work as a browser stores it, in JSON. */
export type BrowserWork = z.infer<typeof schema>;

export function parseBrowserWork(text: string | undefined): BrowserWork {
  if (text === undefined) return { kind: KIND, format: 1, files: {}, assets: {}, earlier: [] };
  const remedy = "It has been left as it is.";
  return parseStored(text, "The work in this browser", {
    kind: KIND,
    newestFormat: 1,
    schema,
    remedy,
  });
}

/** Changes the work in place. No version is ever dropped. */
export function applyChange(work: BrowserWork, change: WorkChange, stubs: Files): ChangeOutcome {
  const outcome: ChangeOutcome = {};
  const keep = (path: string, content: string, isUnsaved?: true): void => {
    const others = work.earlier.filter((one) => one.path !== path || one.content !== content);
    const keptAt = new Date().toISOString();
    work.earlier = [{ path, content, keptAt, ...(isUnsaved && { isUnsaved }) }, ...others];
    outcome.keptIn = "this browser";
  };
  const replace = (shelf: Files, prefix: string, contents: Record<string, string | null>): void => {
    for (const [path, content] of Object.entries(contents)) {
      if (Object.hasOwn(shelf, path) && shelf[path] !== content) keep(prefix + path, shelf[path]);
      if (content === null) delete shelf[path];
      else shelf[path] = content;
    }
  };
  if (change.type === "replace") {
    replace(work.files, "", change.files);
    replace(work.assets, "assets/", change.assets);
    for (const [path, text] of Object.entries(change.unsaved ?? {})) keep(path, text, true);
    return outcome;
  }
  const { path, text, base } = change;
  if (![undefined, stubs[path], base, text].includes(work.files[path])) return { conflict: true };
  replace(work.files, "", { [path]: text });
  return {};
}
