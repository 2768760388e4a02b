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
  const quoted = [...new Set(numbersIn(sight))];
  const calls: Call[] = [];
  for (const event of events) {
    const startsCall = event.site.kind === "function" && event.step.depth === 0;
    if (startsCall || calls.length === 0) calls.push({ site: event.site, events: [] });
    calls[calls.length - 1].events.push(event);
  }
  const likenesses = calls.map((call) => {
    const seen = call.events.flatMap(({ value, preview = "" }) =>
      typeof value === "number" ? value : numbersIn(preview),
    );
    return quoted.filter((one) => seen.some((value) => isRoughly(one, value))).length;
  });
  const best = likenesses.reduce((most, one) => Math.max(most, one), 0);
  if (best === 0) return events;
  const failing = likenesses.indexOf(best);
  return calls
    .filter(({ site }, at) => at <= failing || site !== calls[failing].site)
    .flatMap((call) => call.events);
}
