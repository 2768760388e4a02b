import { zoneWith, type Zone } from "../rules";
import type { Beat } from "./beat";
import { distanceBetween, type Counter } from "./counters";
import type { Game } from "./game";

export interface Hit {
  tick: number;
  beat: Beat;
  /** The zone whose colour it had. */
  zone: Zone;
}

/** A game may add the points only when the beat disappears, or count them up. */
export const SCORE_LAG = 40;

export function isCalledScore({ first: { label } }: Counter): boolean {
  return /score|point|pts/.test(label) && !/hi|best|top|record|max|last|prev/.test(label);
}

/** The hits of a game, and the tick up to which they alone must explain its score. */
export function ledgerOf(game: Game): { hits: Hit[]; until: number } {
  const unseen = game.presses.filter((press) => press.isRight && press.outcome === "vanished");
  const hits: Hit[] = [];
  let until = game.lastLive;
  for (const beat of game.beats) {
    if (beat.verdict?.kind !== "hit" && !unseen.some((press) => press.beat === beat)) continue;
    const tick = beat.lastFalling + 1;
    const zone = beat.isSuper ? undefined : zoneWith(beat.lookAt(tick - 1).image);
    if (zone) hits.push({ tick, beat, zone });
    else until = Math.min(until, tick - 2);
  }
  return { hits: hits.filter(({ tick }) => tick <= until).sort((a, b) => a.tick - b.tick), until };
}

export function pointsOf(hits: Hit[]): number {
  return hits.reduce((sum, { zone }) => sum + zone.points, 0);
}

/** The first tick on which a counter is not the sum of the points so far. */
export function firstMiscount(game: Game, counter: Counter): number | undefined {
  const { hits, until } = ledgerOf(game);
  const pointsBy = (tick: number): number => pointsOf(hits.filter((hit) => hit.tick <= tick));
  const moments = [
    ...counter.changes.map(({ tick }) => tick),
    ...hits.map(({ tick }) => tick + SCORE_LAG),
  ];
  return moments
    .filter((tick) => tick <= until)
    .sort((one, other) => one - other)
    .find((tick) => {
      const { value } = counter.at(tick);
      return value < pointsBy(tick - SCORE_LAG) || value > pointsBy(tick + 1);
    });
}

/** The number that follows the hits best, in a game that has some. */
export function findScore(game: Game): Counter | undefined {
  const { hits, until } = ledgerOf(game);
  if (hits.length === 0) return undefined;
  const merit = (counter: Counter): number => {
    const rises = hits.filter(({ tick }) => risesAt(counter, tick)).length;
    const isExact = rises > 0 && firstMiscount(game, counter) === undefined;
    return (isExact ? 1e5 : 0) + (isCalledScore(counter) ? 1e4 : 0) + rises;
  };
  const [best] = game.counters
    .filter(({ first, lastSeen }) => first.tick <= hits[0].tick && lastSeen >= until - 70)
    .filter((counter) => counter !== game.timer?.counter)
    .map((counter) => ({ counter, merit: merit(counter) }))
    .sort((one, other) => other.merit - one.merit);
  return best?.merit ? best.counter : undefined;
}

export function risesAt(counter: Counter, tick: number): boolean {
  return counter.at(tick + SCORE_LAG).value > counter.at(tick - 2).value;
}

/** The counter of this game that stands where one of another game did. */
export function twinOf({ first }: Counter, game: Game): Counter | undefined {
  return game.counters.find(
    (other) =>
      other.first.label === first.label &&
      other.first.index === first.index &&
      distanceBetween(other.first, first) < 5,
  );
}
