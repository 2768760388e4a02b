import { withOrigin } from "../../engine/terminal/log-line";
import type { PrintedLine } from "../../engine/trace/step";
import type { Explanation } from "./why-answer";

/** The lines of `console.log` that are worth showing with a result. */
export interface Printout {
  heading: string;
  lines: (Partial<PrintedLine> & { text: string })[];
}

/** The last before the failure. Where its play printed none, or nothing fails, the first of the run. */
export function printoutOf({ investigation, result }: Explanation, maxLines: number): Printout {
  const { printed, firstPrinted, script } = investigation;
  if (printed.length > 0) {
    return {
      heading: "Your code printed, last before the failure",
      lines: printed.slice(-maxLines),
    };
  }
  // Code that could not be traced has only its text.
  const lines = firstPrinted ?? (result.output.match(/.+/g) ?? []).map((text) => ({ text }));
  const where = script ? ", but not on the way to this failure" : "";
  const part = lines.length > maxLines && !script ? ", at first" : "";
  return { heading: `Your code printed${where}${part}`, lines: lines.slice(0, maxLines) };
}

export function describePrinted({ tick, file, line, text }: Printout["lines"][number]): string {
  const location = file && line ? { file, line } : undefined;
  return withOrigin(text, tick === undefined ? undefined : { tick, location });
}
