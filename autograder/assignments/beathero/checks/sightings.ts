// The beats of a game that a check may judge, and what was seen of them.
import type { Point } from "../../../../engine/core/frame";
import type { Beat, Verdict } from "../robot/beat";
import { LATENCY, type Game } from "../robot/game";
import { numbersIn } from "../robot/numbers";
import { distance } from "../robot/screen";
import type { Zone } from "../rules";

/** Low enough for a beat to have entered the first zone, and too high for the second. */
export const FIRST_ZONE_PROBE = 165;
/** A label may outlast its beat, and hide a new one in the same place. */
const LABEL_TICKS = 70;

/** A beat, with the game that it fell in. */
export interface Sighting {
  game: Game;
  beat: Beat;
}

export interface Judged extends Sighting {
  verdict: Verdict;
}

/** The ordinary beats that came while a game was surely under way. */
export function sightingsOf(game: Game): Sighting[] {
  const { lastLive } = game;
  return game.beats
    .filter((beat) => !beat.isSuper && beat.born <= lastLive)
    .map((beat) => ({ game, beat }));
}

export function judgedIn(game: Game): Judged[] {
  const { lastLive } = game;
  return sightingsOf(game).flatMap(({ beat }) =>
    beat.verdict && beat.verdict.tick + LATENCY <= lastLive
      ? { game, beat, verdict: beat.verdict }
      : [],
  );
}

/** The hits beside which a new label could not be mistaken for an old one. */
export function clearHitsIn(game: Game): Judged[] {
  const judged = judgedIn(game);
  const placeOfBeat = ({ beat }: Judged): Point => ({ x: beat.x, y: beat.y });
  const isMasked = (one: Judged): boolean =>
    judged.some((other) => {
      const since = one.verdict.tick - other.verdict.tick;
      return (
        since > 0 && since < LABEL_TICKS && distance(placeOfBeat(one), placeOfBeat(other)) < 60
      );
    });
  return judged.filter((one) => one.verdict.kind === "hit" && !isMasked(one));
}

export function numbersBeside({ verdict }: Judged): number[] {
  const texts = verdict.beside.filter((one) => one.kind === "text");
  return texts.flatMap(({ text }) => numbersIn(text)).map(({ value }) => value);
}

export function picturesBeside({ verdict }: Judged): string[] {
  return verdict.beside.flatMap((one) => (one.kind === "sprite" ? one.image : []));
}

/** The beat that got furthest down. */
export function deepestIn({ beats }: Game): Beat {
  return beats.reduce((deepest, beat) => (beat.y > deepest.y ? beat : deepest));
}

/** Measured clear of the zone's lines. */
export function speedIn(beat: Beat, { top, bottom }: Zone): number | undefined {
  const from = top === 0 ? -Infinity : top + beat.leeway;
  return beat.speedBetween(from, bottom - beat.sprite.height / 2);
}

export function distinct<T>(values: T[]): T[] {
  return [...new Set(values)];
}
