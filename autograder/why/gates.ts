import { placeOf, type Site } from "../../engine/trace/site";
import { lineName, onTick, quote, RECENT_TICKS, type Clue } from "./clue";
import type { FailedRun } from "./failed-run";
import type { History } from "./history";

/** The condition that kept lines from running, where those lines have to do with the check. */
export function gateClues({ trace, tick }: FailedRun, { sites }: History, topical: Clue[]): Clue[] {
  const topicality = new Map<string, number>();
  for (const { place, signal, strength = 1 } of topical) {
    if (!/^words|^function/.test(signal)) continue;
    topicality.set(placeOf(place), (topicality.get(placeOf(place)) ?? 0) + strength / 4);
  }
  const lastTickOf = (site: Site): number => sites.get(site)?.last.step.tick ?? -Infinity;
  return trace.sites.flatMap((site): Clue[] => {
    if (site.kind !== "statement" || lastTickOf(site) >= tick - RECENT_TICKS) return [];
    const gate = gateOf(site, trace.sites, (one) => lastTickOf(one) > lastTickOf(site));
    const last = gate && sites.get(gate)?.last;
    if (!gate || !last || gate.kind !== "test") return [];
    const kept =
      site.line === gate.line && site.file === gate.file
        ? "the rest of this line"
        : lineName(site, gate);
    const reason = `${quote(gate)} was ${Boolean(last.value)} ${onTick(last.step.tick)}, which kept ${kept} from running.`;
    return [
      {
        signal: "gate",
        place: gate,
        reason,
        at: last.step,
        strength: topicality.get(placeOf(site)) ?? 0,
      },
    ];
  });
}

/** The nearest condition on the way to a statement that was reached. */
export function gateOf(
  statement: Site,
  sites: readonly Site[],
  wasReached: (site: Site) => boolean,
): Site | undefined {
  const waiting = new Set([statement]);
  for (const { guard, owner } of waiting) {
    if (guard && wasReached(guard.site)) return guard.site;
    const name = owner?.name?.split(".").at(-1);
    const calls = guard
      ? []
      : sites.filter((one) => one.kind === "call" && name && one.name === name);
    for (const next of guard ? [guard.site] : calls) waiting.add(next);
  }
  return undefined;
}
