import { readouts, stats } from "arcade-workbench/checks";
import { zoneAt, ZONES, type Zone } from "../rules";
import type { Beat } from "./beat";
import type { Game } from "./game";
import { zoneOfPicture } from "./legend";
import { LATENCY, SCORE_LAG } from "./limits";

export interface Hit {
  tick: number;
  beat: Beat;
  /** Undefined at a line, in a game whose colours do not tell. */
  zone?: Zone;
  /** Those that it may count for: one, unless it was at a line. */
  zones: Zone[];
}

export interface Change {
  reading: readouts.Reading;
  by: number;
}

/** Labels of numbers that go up in a game without being its score. */
const OTHER_NUMBERS = /time|clock|sec|speed|level|miss|beat|combo|streak|hits|accura|multi|\bx$/;

export function isCalledScore({ first: { label } }: readouts.Counter): boolean {
  return /score|point|pts/.test(label) && !/hi|best|top|record|max|last|prev/.test(label);
}

/** By its colour if the game's colours follow the zones at all, or else by where it is. */
export function hitOf({ legend }: Game, beat: Beat): Hit {
  const { lastFalling, leeway } = beat;
  const y = beat.yAt(lastFalling);
  const byPlace = stats.distinct([zoneAt(y - leeway), zoneAt(y + leeway)]);
  const followsZones = ZONES.every(
    (zone, at) => zoneOfPicture(legend, legend.byZone[at] ?? "") === zone,
  );
  const color = followsZones ? zoneOfPicture(legend, beat.poseAt(lastFalling).image) : undefined;
  const zone = color ?? (byPlace.length === 1 ? byPlace[0] : undefined);
  return {
    tick: lastFalling + 1,
    beat,
    zone,
    zones: stats.distinct([zone ?? byPlace[0], ...byPlace]),
  };
}

/** The ordinary hits of a game up to tick `until`, and the ticks on which Super-Beats were hit. */
export function ledgerOf(game: Game): { hits: Hit[]; supers: number[]; until: number } {
  const until = game.lastLive;
  const all = game.beats
    .filter(({ verdict }) => verdict?.kind === "hit" && verdict.tick <= until)
    .map((beat) => hitOf(game, beat))
    .sort((one, other) => one.tick - other.tick);
  const supers = all.filter(({ beat }) => beat.isSuper).map(({ tick }) => tick);
  const hits = all.filter(({ tick }) => supers.every((one) => Math.abs(one - tick) > LATENCY));
  return { hits, supers, until };
}

/** The least and the most that these hits may be worth. */
export function pointsOf(hits: Hit[]): [number, number] {
  const sum = (pick: (...points: number[]) => number): number =>
    hits.reduce((total, { zones }) => total + pick(...zones.map(({ points }) => points)), 0);
  return [sum(Math.min), sum(Math.max)];
}

/** How a counter changed while the ledger holds, and how long after a hit it may still do so. */
export function changesOf(
  game: Game,
  counter: readouts.Counter,
): { earned: Change[]; unearned: Change[]; lag: number; until: number } {
  const { hits, supers, until: last } = ledgerOf(game);
  const all = counter.changes
    .slice(1)
    .map((reading, at) => ({ reading, by: reading.value - counter.changes[at].value }))
    .filter(({ reading }) => reading.tick <= last);
  const follows =
    (causes: number[], lag: number) =>
    ({ reading: { tick } }: Change) =>
      causes.some((cause) => tick >= cause - LATENCY && tick <= cause + lag);
  const events = [
    ...game.beats.flatMap(({ verdict }) => verdict?.tick ?? []),
    ...game.play.inputs.map(({ tick }) => tick),
  ];
  const isAnswered = ({ tick }: Hit): boolean =>
    tick + LATENCY > last || all.some(follows([tick], LATENCY));
  const lag = all.every(follows(events, LATENCY)) && hits.every(isAnswered) ? LATENCY : SCORE_LAG;
  // A key may meet a beat that is too new, or too high up, for the robot to have seen it fall.
  const unseen = game.tracker.arrows.flatMap(({ isReal, verdict }) =>
    !isReal && verdict?.kind === "hit" ? verdict.tick : [],
  );
  // What those and Super-Beats add is left out.
  // In a score that lags, it cannot be told from what follows.
  const until =
    lag === LATENCY
      ? last
      : Math.min(last, ...[...supers, ...unseen].map((tick) => tick - LATENCY - 1));
  const changes = all.filter(
    (one) => one.reading.tick <= until && !follows([...supers, ...unseen], lag)(one),
  );
  const isEarned = (change: Change): boolean =>
    change.by > 0 &&
    follows(
      hits.map(({ tick }) => tick),
      lag,
    )(change);
  return {
    earned: changes.filter(isEarned),
    unearned: changes.filter((one) => !isEarned(one)),
    lag,
    until,
  };
}

/** The first tick on which what hits have added to a counter is not what they were worth. */
export function firstMiscount(
  game: Game,
  counter: readouts.Counter,
): { tick: number; gain: number; worth: [number, number] } | undefined {
  const { hits } = ledgerOf(game);
  const { earned, lag, until } = changesOf(game, counter);
  const hitsBy = (tick: number): Hit[] => hits.filter((hit) => hit.tick <= tick);
  return [...earned.map(({ reading }) => reading.tick), ...hits.map(({ tick }) => tick + lag)]
    .filter((tick) => tick <= until)
    .sort((one, other) => one - other)
    .map((tick) => {
      const gain = earned.reduce(
        (sum, { reading, by }) => sum + (reading.tick <= tick ? by : 0),
        0,
      );
      const worth: [number, number] = [
        pointsOf(hitsBy(tick - lag))[0],
        pointsOf(hitsBy(tick + LATENCY))[1],
      ];
      return { tick, gain, worth };
    })
    .find(({ gain, worth }) => gain < worth[0] || gain > worth[1]);
}

/** The times that a counter went up at or soon after a hit, whatever a miss then did to it. */
export function risesAt({ changes }: readouts.Counter, tick: number): readouts.Reading[] {
  return changes.filter(
    (one, at) =>
      at > 0 &&
      one.tick >= tick - LATENCY &&
      one.tick <= tick + SCORE_LAG &&
      one.value > changes[at - 1].value,
  );
}

/** The number that follows the hits best, in a game that has some. */
export function findScore(game: Game): readouts.Counter | undefined {
  const { hits, until } = ledgerOf(game);
  if (hits.length === 0) return undefined;
  const merit = (counter: readouts.Counter): number => {
    const rises = hits.filter(({ tick }) => risesAt(counter, tick).length > 0).length;
    const isNamed = isCalledScore(counter);
    const isExact = rises > 0 && !firstMiscount(game, counter);
    const { earned, unearned } = changesOf(game, counter);
    const followsHits = rises >= hits.length / 2 && earned.length >= unearned.length;
    if (!isNamed && !isExact && (!followsHits || OTHER_NUMBERS.test(counter.first.label))) return 0;
    const isReadable = !game.sight.whyUnreadable(counter, game.underWay, until);
    return (isExact ? 1e6 : 0) + (isNamed ? 1e5 : 0) + (isReadable ? 1e4 : 0) + rises;
  };
  const [best] = game.counters
    .filter(
      ({ first, lastSeen }) =>
        first.tick <= hits[0].tick + SCORE_LAG && lastSeen >= until - readouts.MAX_TICKS_UNSEEN,
    )
    .filter((counter) => counter !== game.timer?.counter)
    .map((counter) => ({ counter, merit: merit(counter) }))
    .sort((one, other) => other.merit - one.merit);
  return best?.merit ? best.counter : undefined;
}
