import type { Site } from "../../engine/trace/site";
import type { TraceEvent } from "../../engine/trace/step";
import { isRoughly, numbersIn } from "./wording";

interface Call {
  site: Site;
  events: TraceEvent[];
}

/**
 * A check may try one function on many cases within a tick, and tell of the first that failed. That
 * is the call with the most of the message's numbers. Later calls of the same function are left out,
 * so that the last run of each of its lines is the one that failed.
 */
export function upToFailingCall(events: TraceEvent[], sight: string): TraceEvent[] {
  const quoted = numbersIn(sight);
  const calls: Call[] = [];
  for (const event of events) {
    const startsCall = event.site.kind === "function" && event.step.depth === 0;
    if (startsCall || calls.length === 0) calls.push({ site: event.site, events: [] });
    calls[calls.length - 1].events.push(event);
  }
  const likenesses = calls.map((call) => likenessOf(call, quoted));
  const best = likenesses.reduce((most, one) => Math.max(most, one), 0);
  if (best === 0) return events;
  const failing = likenesses.indexOf(best);
  return calls
    .filter(({ site }, at) => at <= failing || site !== calls[failing].site)
    .flatMap((call) => call.events);
}

/** Two numbers in a row count again, which tells the point (300, 550) from (550, 300). */
function likenessOf({ events }: Call, quoted: number[]): number {
  const seen = events.map(({ value, preview = "" }) =>
    typeof value === "number" ? [value] : numbersIn(preview),
  );
  const isSeen = (...wanted: number[]): boolean =>
    seen.some((numbers) =>
      numbers.some((_, from) => wanted.every((one, at) => isRoughly(one, numbers[from + at]))),
    );
  const singles = quoted.filter((one) => isSeen(one));
  return singles.length + quoted.slice(1).filter((one, at) => isSeen(quoted[at], one)).length;
}
