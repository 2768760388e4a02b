import * as z from "zod";

const schema = z.object({
  format: z.literal(1),
  drafts: z.record(z.string(), z.object({ text: z.string(), base: z.string().nullable() })),
});

/** Unsaved texts by path, each with the saved text that it started from. */
export type Drafts = z.infer<typeof schema>["drafts"];

// Drafts belong to one tab and outlast its reloads. Where that is refused, they last until then.

function keyOf(id: string): string {
  return `arcade-workbench:drafts:${id}`;
}

export function recallDrafts(id: string): Drafts {
  try {
    return schema.parse(JSON.parse(sessionStorage.getItem(keyOf(id)) ?? "")).drafts;
  } catch {
    return {};
  }
}

export function rememberDrafts(id: string, drafts: Drafts): void {
  try {
    sessionStorage.setItem(keyOf(id), JSON.stringify({ format: 1, drafts }));
  } catch {
    // The page still warns before it is left.
  }
}
