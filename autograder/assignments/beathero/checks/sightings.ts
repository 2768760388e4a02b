// The beats of a game that a check may judge, and what was seen of them.
import { readouts, type DrawCommand, type Hidden } from "arcade-workbench/checks";
import type { Beat, Verdict } from "../robot/beat";
import type { Game } from "../robot/game";
import { LATENCY, SCORE_LAG } from "../robot/limits";
import { followsAnother } from "../robot/press";
import { distance, placeOf, textsAmong } from "../robot/screen";
import { BESIDE, type Zone } from "../rules";

/** A label may outlast its beat, and hide a new one that comes this near to it. */
const MASKING_DISTANCE = 60;
/** A label may fade in, and float off while it does. */
const [LABEL_TICKS, LABEL_REACH] = [12, BESIDE + 60];
/** One frame is too short to read. */
const MIN_TICKS_SHOWN = 2;

/** A beat, with the game that it fell in. */
export interface Sighting {
  game: Game;
  beat: Beat;
}

export interface Judged extends Sighting {
  verdict: Required<Pick<Verdict, "beside">> & Verdict;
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
  return sightingsOf(game).flatMap(({ beat }) => {
    const { verdict } = beat;
    if (!verdict?.beside || verdict.tick + LATENCY > lastLive) return [];
    return { game, beat, verdict: { ...verdict, beside: verdict.beside } };
  });
}

export function isByKey({ game, verdict }: Judged): boolean {
  return game.isAtKey(verdict.tick);
}

/** The hits beside which a new label could neither be mistaken for an old one, nor be cut short. */
export function clearHitsIn(game: Game): Judged[] {
  const judged = judgedIn(game);
  const isMasked = (one: Judged): boolean =>
    judged.some((other) => {
      const since = one.verdict.tick - other.verdict.tick;
      return since > 0 && since < SCORE_LAG && distance(one.beat, other.beat) < MASKING_DISTANCE;
    });
  const isCutShort = ({ beat, verdict }: Judged): boolean =>
    beat.lastSeen < verdict.tick + MIN_TICKS_SHOWN && followsAnother(game, beat);
  return judged.filter((one) => one.verdict.kind === "hit" && !isMasked(one) && !isCutShort(one));
}

export function numbersBeside({ verdict }: Judged): number[] {
  return textsAmong(verdict.beside).flatMap(({ text }) =>
    readouts.numbersIn(text).map(({ value }) => value),
  );
}

export function picturesBeside({ verdict }: Judged): string[] {
  return verdict.beside.flatMap((one) =>
    one.kind === "sprite" && one.image !== verdict.image ? one.image : [],
  );
}

/** Why a player could not make out something that appeared beside a beat. Of a number, its digits. */
export function whyUnseen(
  { game, beat, verdict }: Judged,
  label: DrawCommand,
): Hidden | "gone after one tick" | undefined {
  const wording = (one: DrawCommand): string =>
    one.kind === "text" ? one.text : one.kind === "sprite" ? one.image : "";
  const reasons: (Hidden | undefined)[] = [];
  for (let tick = verdict.tick; tick <= Math.min(game.tick, verdict.tick + LABEL_TICKS); tick++) {
    const frame = game.frameAt(tick);
    if (!frame) return undefined;
    const copies = frame.commands.filter(
      (one) => wording(one) === wording(label) && distance(placeOf(one), beat) <= LABEL_REACH,
    );
    const ofCopies = copies.map((one) => {
      const [number] = one.kind === "text" ? readouts.numbersIn(one.text) : [];
      return one.kind === "text" && number
        ? game.sight.whyNumberHidden(one, number, frame)
        : game.sight.whyHidden(one, frame);
    });
    if (copies.length > 0) reasons.push(ofCopies.includes(undefined) ? undefined : ofCopies[0]);
    if (reasons.filter((reason) => !reason).length >= MIN_TICKS_SHOWN) return undefined;
  }
  return reasons.find(Boolean) ?? "gone after one tick";
}

/** The beat that got furthest down, in a game that has some. */
export function deepestIn({ beats }: Game): Beat {
  return beats.reduce((deepest, beat) => (beat.y > deepest.y ? beat : deepest));
}

/** Measured clear of the zone's lines. */
export function speedIn(beat: Beat, { top, bottom }: Zone): number | undefined {
  const from = top === 0 ? -Infinity : top + beat.leeway;
  const clear = beat.speedBetween(from, bottom - beat.sprite.height / 2 - beat.rise);
  // A beat that starts low has no stretch of the first zone that is clear of its line.
  return (
    clear ??
    (top === 0
      ? beat.speedBetween(from, beat.poses[1] ? beat.yAt(beat.poses[1].tick) : bottom)
      : undefined)
  );
}
