import type { SpriteCommand } from "../../../../engine/core/frame";
import { HEIGHT } from "../rules";
import { Beat, centreOf, isFallingPicture, isVerdictPicture } from "./beat";

/** More than the handout's slowest, densest game ever shows. */
export const MOST_BEATS = 100;
/** All the arrows of one game, decoration included. */
const MOST_ARROWS = 5000;
/** A beat may blink. */
const MOST_TICKS_UNSEEN = 8;
const [CEILING, CELLAR] = [-100, HEIGHT + 150];
/** An element that goes back up by more than this is being used again, for another beat. */
const REUSE_JUMP = 60;

/** Turns sprites into beats. A beat is usually one element, but it may be made anew on the way. */
export class BeatTracker {
  /** Every arrow so far, decoration included. */
  readonly arrows: Beat[] = [];
  /** Those that are on the screen, or were a moment ago. */
  current: Beat[] = [];
  /** When there were too many to follow. Nothing is followed from then on. */
  crowdedAt?: number;
  /** The latest tick with a beat that waited high above the screen. */
  lastAbove = -Infinity;
  /** Whether one has fallen right through the floor. */
  hasEscapee = false;

  get beats(): Beat[] {
    return this.arrows.filter((arrow) => arrow.isReal);
  }

  see(sprites: SpriteCommand[], tick: number): void {
    if (this.crowdedAt !== undefined) return;
    this.current = this.current.filter((beat) => tick - beat.lastSeen <= MOST_TICKS_UNSEEN);
    const unclaimed = this.arrowsAmong(sprites, tick);
    if (unclaimed.length > MOST_BEATS || this.arrows.length > MOST_ARROWS) this.crowdedAt = tick;
    unclaimed.splice(MOST_BEATS);

    for (const [beat, sprite] of this.pairUp(unclaimed, tick)) {
      beat.follow(sprite, tick);
      this.hasEscapee ||= beat.isReal && !beat.verdict && beat.y > CELLAR - REUSE_JUMP;
    }
    for (const sprite of unclaimed) {
      const arrow = new Beat(sprite, tick);
      this.arrows.push(arrow);
      this.current.push(arrow);
    }
  }

  /** Takes out of `unclaimed` the sprite that each beat now is. The surer ways come first. */
  private pairUp(unclaimed: SpriteCommand[], tick: number): Map<Beat, SpriteCommand> {
    const pairs = new Map<Beat, SpriteCommand>();
    const pair = (fits: Fit, may: (beat: Beat) => boolean): void => {
      for (const beat of this.current) {
        const sprite = unclaimed.length > 0 && may(beat) && takeNearest(unclaimed, beat, fits);
        if (sprite) pairs.set(beat, sprite);
      }
    };
    const hasJustGone = (beat: Beat): boolean => !pairs.has(beat) && beat.lastSeen >= tick - 2;
    pair(isSameElement, () => true);
    pair(isReplacement, (beat) => hasJustGone(beat) && !beat.verdict);
    pair(isCover, (beat) => !beat.verdict && isFallingPicture(pairs.get(beat)?.image ?? ""));
    pair(isRedrawn, (beat) => hasJustGone(beat) && beat.verdict !== undefined);
    return pairs;
  }

  private arrowsAmong(sprites: SpriteCommand[], tick: number): SpriteCommand[] {
    const arrows: SpriteCommand[] = [];
    for (const sprite of sprites) {
      const { id, image, x, y } = sprite;
      const isArrow = isFallingPicture(image) || isVerdictPicture(image) || /arrow/.test(image);
      if (id === 0 || (!isArrow && !this.current.some(({ look }) => look.id === id))) continue;
      const middle = centreOf(sprite).y;
      if (middle < CEILING) this.lastAbove = tick;
      if (middle < CEILING || middle > CELLAR) continue;
      if (!arrows.some((one) => one.id === id && one.x === x && one.y === y)) arrows.push(sprite);
      if (arrows.length > MOST_BEATS) break;
    }
    return arrows;
  }
}

/** Whether a sprite, so far across and down from where the beat was, can be that beat. */
type Fit = (beat: Beat, sprite: SpriteCommand, across: number, down: number) => boolean;

const isSameElement: Fit = (beat, { id }, _across, down) =>
  id === beat.look.id && down > -REUSE_JUMP;

const isReplacement: Fit = (beat, { image }, across, down) => {
  // A miss on the floor may be lifted back into view.
  if (isVerdictPicture(image)) return beat.step > 0 && across < 60 && down > -130 && down < 60;
  return across < 8 && down > -3 && down < 45 + beat.step;
};

/** The verdict is an element of its own, drawn over the beat. */
const isCover: Fit = (beat, { image }, across, down) =>
  isVerdictPicture(image) && beat.step > 0 && across < 3 && Math.abs(down) <= beat.step + 3;

const isRedrawn: Fit = (beat, { image }, across, down) =>
  image === beat.look.image && across < 3 && Math.abs(down) < 3;

function takeNearest(sprites: SpriteCommand[], beat: Beat, fits: Fit): SpriteCommand | undefined {
  const was = centreOf(beat.sprite);
  let [nearest, least] = [-1, Infinity];
  sprites.forEach((sprite, at) => {
    const across = Math.abs(sprite.x + sprite.width / 2 - was.x);
    const down = sprite.y + sprite.height / 2 - was.y;
    const distance = across + Math.abs(down);
    if (distance < least && fits(beat, sprite, across, down)) [nearest, least] = [at, distance];
  });
  return nearest < 0 ? undefined : sprites.splice(nearest, 1)[0];
}
