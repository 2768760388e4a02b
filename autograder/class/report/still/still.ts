// A still is the frame on which a check failed, with its marks, as a picture for the student.
import * as z from "zod";
import type { CheckResult, Result } from "../../../runner/result";
import { STYLE_PART } from "../../../style/checks";
import { isHidden } from "../../settings/apply";
import type { AssignmentSettings } from "../../settings/schema";
import { html, type Markup } from "../html";

/** It bounds the size of a page. */
const MAX_STILLS = 20;

export const stillsSchema = z.array(
  z.object({
    check: z.string(),
    /** What the check said when the picture was made. */
    message: z.string(),
    png: z.base64(),
    caption: z.string(),
  }),
);
export type Still = z.infer<typeof stillsSchema>[number];

/** The ids of the checks that need no picture. Undefined if none needs one. */
export function checksToSkip(result: Result, settings: AssignmentSettings): string[] | undefined {
  const wanted = result.checks
    .filter((it) => it.status === "failed" && it.part !== STYLE_PART && !isHidden(it, settings))
    .slice(0, MAX_STILLS);
  if (wanted.length === 0) return undefined;
  return result.checks.filter((check) => !wanted.includes(check)).map(({ id }) => id);
}

/** A marker's verdict, or a failure on a private seed alone, has other words and so no picture. */
export function stillOf({ id, message }: CheckResult, stills: readonly Still[]): Still | undefined {
  return stills.find((still) => still.check === id && still.message === message);
}

export function imageOf({ png }: Still, { title }: CheckResult): Markup {
  return html`<img src="data:image/png;base64,${png}" alt="Your game as it failed: ${title}" />`;
}
