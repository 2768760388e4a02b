import type { Location } from "../../engine/core/fault";
import type { Site } from "../../engine/trace/site";
import type { Position } from "../../engine/trace/step";
import { shortened } from "../../engine/trace/values";
import type { Signal } from "./weights";

/** One ground to suspect a line. */
export interface Clue {
  signal: Signal;
  place: Location;
  /** From 0 to 1. 1 if left out. */
  strength?: number;
  /** What was seen, in a beginner's words. It never says what to write. */
  reason?: string;
  /** The run of the line that shows it. */
  at?: Position;
}

/** Half a second. */
export const RECENT_TICKS = 30;
const MAX_QUOTE_LENGTH = 48;

export function quote({ text }: Pick<Site, "text">): string {
  // A template's own backticks would end the quote.
  return `\`${shortened(text.replaceAll("`", ""), MAX_QUOTE_LENGTH)}\``;
}

/** How a line is named in a reason about another. */
export function lineName({ file, line }: Location, from: Location): string {
  return file === from.file ? `line ${line}` : `${file}:${line}`;
}

export function times(amount: number): string {
  return amount === 1 ? "once" : `${amount.toLocaleString("en-US")} times`;
}

export function onTick(tick: number): string {
  return tick === 0 ? "before the first tick" : `on tick ${tick}`;
}
