import type { Site } from "../../engine/trace/site";
import { show } from "../../engine/trace/values";
import { onTick, quote, times, type Clue } from "./clue";
import type { Counts } from "./counts";
import type { FailedRun } from "./failed-run";
import type { History, SiteHistory } from "./history";

/** With fewer runs, the same value again may be chance. */
const MIN_RUNS = { write: 3, sum: 8 };

/** Writes that changed nothing, and sums that came out the same whatever went in. */
export function unchangingClues(history: History): Clue[] {
  return [...history.sites].flatMap(([site, seen]) => [
    ...idleWrite(site, seen),
    ...constantSum(site, seen, history),
  ]);
}

/** A flag that several lines set, and all to the same value. */
export function stuckFlagClues({ trace: { sites }, setup }: FailedRun, counts: Counts): Clue[] {
  const writes = sites.filter(
    ({ kind, syntax }) => kind === "write" || syntax === "ObjectProperty",
  );
  const valueOf = ({ file, from, to }: Site): string | undefined =>
    /[=:] (true|false);?$/.exec(setup.files[file].slice(from, to))?.[1];
  return writes.flatMap((place): Clue[] => {
    const { name, variable, isDeclaration, kind } = place;
    const value = valueOf(place);
    const all = writes.filter((one) => one.name === name && one.variable === variable);
    const isStuck =
      all.length > 1 &&
      all.some((one) => one.kind === "write") &&
      all.every((one) => valueOf(one) === value);
    if (!name || !value || !isStuck || counts.runsOf(place) === 0) return [];
    const reason = `Every line that sets ${quote({ text: name })} sets it to ${value}, so it is never ${value !== "true"}.`;
    const strength = isDeclaration || kind !== "write" ? 0.8 : 1;
    return [{ signal: "stuckFlag", place, reason, strength }];
  });
}

function idleWrite(site: Site, { hasChanged, hasJustChanged, count, last }: SiteHistory): Clue[] {
  if (
    site.kind !== "write" ||
    site.isDeclaration ||
    hasJustChanged ||
    /[?|&]/.test(site.operator ?? "")
  )
    return [];
  const { step: at, value } = last;
  if (!hasChanged && count >= MIN_RUNS.write) {
    const reason = `This ran ${times(count)}, and never changed ${quote(site)}: it was ${show(value)} already.`;
    return [{ signal: "changesNothing", place: site, reason, at }];
  }
  const reason = `This did not change ${quote(site)} ${onTick(at.tick)}: it was ${show(value)} already.`;
  // A flag is often set again, but a number that stays as it was is odd.
  return hasChanged && typeof value === "number"
    ? [{ signal: "changedNothingLast", place: site, reason, at }]
    : [];
}

function constantSum(
  site: Site,
  { isConstant, count, last }: SiteHistory,
  { sites }: History,
): Clue[] {
  const { value, step: at } = last;
  const isComputed =
    site.syntax === "BinaryExpression" || site.kind === "write" || site.kind === "return";
  if (!isComputed || !isConstant || count < MIN_RUNS.sum || typeof value !== "number") return [];
  const varying = at.events.find(
    (one) =>
      one.site.from >= site.from &&
      one.site.to <= site.to &&
      typeof one.value === "number" &&
      !sites.get(one.site)?.isConstant,
  );
  if (!varying) return [];
  const reason = `This came to ${show(value)} all ${times(count)}, although ${quote(varying.site)} kept changing.`;
  return [{ signal: "alwaysSame", place: site, reason, at }];
}
