import type { Site } from "../../engine/trace/site";
import type { TraceEvent } from "../../engine/trace/step";
import { quote, times, type Clue } from "./clue";

/** A missed end counts only if fair picks would miss it less often than this. */
const MAX_CHANCE = 0.03;

interface Picks {
  last: TraceEvent;
  count: number;
  /** That so many fair picks would all miss one item. */
  chance: number;
  indexes: Set<number>;
  /** The same picks, counted from the last item. */
  fromEnd: Set<number>;
}

/** Lines that pick from an array by a changing index, and never get to one of its ends. */
export class NeverPicked {
  private readonly picks = new Map<Site, Picks>();

  get clues(): Clue[] {
    return [...this.picks].flatMap(([site, { last, count, chance, indexes, fromEnd }]): Clue[] => {
      const missed = !fromEnd.has(0) ? "last" : !indexes.has(0) ? "first" : undefined;
      const isFixed = indexes.size === 1 || fromEnd.size === 1;
      if (!missed || !site.object || isFixed || chance > MAX_CHANCE) return [];
      // Code that compares neighbours reads each end from one of two places.
      const isOneOfTwo = [...this.picks.keys()].some(
        (other) =>
          other !== site && other.owner === site.owner && other.object?.text === site.object?.text,
      );
      const reason = `This ran ${times(count)}, and never picked the ${missed} item of ${quote(site.object)}.`;
      return isOneOfTwo ? [] : [{ signal: "neverPicked", place: site, reason, at: last.step }];
    });
  }

  add(event: TraceEvent): void {
    const { site, step, key } = event;
    if (site.kind !== "read" || !site.key || site.key.kind === "constant") return;
    // An index that an object keeps, such as its level, is no pick.
    if (site.key.syntax === "MemberExpression") return;
    const length = step.events.find((one) => one.site === site.object)?.length;
    if (length === undefined || length < 2) return;
    const picks = this.picks.get(site) ?? {
      ...{ last: event, count: 0, chance: 1 },
      ...{ indexes: new Set<number>(), fromEnd: new Set<number>() },
    };
    this.picks.set(site, picks);
    picks.last = event;
    picks.count++;
    picks.chance *= 1 - 1 / length;
    picks.indexes.add(Number(key));
    picks.fromEnd.add(length - 1 - Number(key));
  }
}
