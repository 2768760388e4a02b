import type { Site } from "../../engine/trace/site";
import type { TraceEvent, Value } from "../../engine/trace/step";
import { show } from "../../engine/trace/values";
import { onTick, quote, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import type { History } from "./history";
import { sliceClues } from "./lead-up";
import { isRoughly, numbersIn, sightOf } from "./wording";

/** The lines that made a value which the check's message quotes, and those that fed them. */
export function quotedValueClues(run: FailedRun, history: History): Clue[] {
  if (run.crash) return [];
  const sight = sightOf(run.check);
  const numbers = numbersIn(sight);
  const events = [...[...history.sites.values()].map(({ last }) => last), ...run.events];
  // A message also quotes what the check handed to the code, which tells nothing.
  const handedIn = new Set(events.filter(isHandedIn).map(({ value }) => value));
  const isQuoted = (value: Value): boolean => {
    if (handedIn.has(value)) return false;
    if (typeof value === "string") return value.length > 2 && sight.includes(`"${value}"`);
    return typeof value === "number" && numbers.some((one) => isRoughly(one, value));
  };

  // The kit makes a point or a rect in one go, so its numbers show only in its preview.
  const makesQuotedObject = ({ site, isFresh, preview = "" }: TraceEvent): boolean => {
    const held = site.kind === "call" && isFresh ? numbersIn(preview) : [];
    return held.length > 0 && held.every(isQuoted);
  };

  const makers = new Map<Site, TraceEvent>();
  for (const event of events)
    if ((makes(event) && isQuoted(event.value)) || makesQuotedObject(event))
      makers.set(event.site, event);
  const { flow } = history;
  const starts = [...makers.values()].map(({ site, step }) =>
    step.tick === run.tick ? flow.runOf(step) : flow.lastRunAt(site),
  );
  return [
    ...[...makers.values()].map((event): Clue => {
      const { site, value, step } = event;
      const reason = `${quote(site)} was ${show(value, event)} here ${onTick(step.tick)}. That value is in the check's message.`;
      const passesOn = step.events.some(
        (one) =>
          one.site.line === site.line &&
          (one.site.kind === "read" || one.callee) &&
          isQuoted(one.value),
      );
      return { signal: passesOn ? "passesQuoted" : "quotedValue", place: site, reason, at: step };
    }),
    ...sliceClues("feedsQuoted", starts, history, "A value in the check's message came from that."),
  ];
}

function isHandedIn({ site, step }: TraceEvent): boolean {
  return (
    step.depth === 0 &&
    step.site.kind === "function" &&
    site.variable !== undefined &&
    site.kind === "write"
  );
}

function makes({ site, step }: TraceEvent): boolean {
  const isParameter = step.site.kind === "function" && site.kind === "write" && !site.object;
  return /write|return|value/.test(site.kind) && !isParameter;
}
