import {
  centreOf,
  Tracker,
  type Fit,
  type SpriteCommand,
  type TrackingRules,
} from "arcade-workbench/checks";
import { BEAT_SIZE, HEIGHT } from "../rules";
import { Beat, isInStream, MIN_FALL } from "./beat";
import { isBeatPicture, isVerdictPicture, type Legend } from "./legend";

/** More than the slowest, densest game that can be played ever shows. */
export const MAX_BEATS = 120;
/** Of the other pictures in a frame, only so many are followed. */
const MAX_OTHERS = 60;
/** Of one game, decoration included. */
const MAX_THINGS = 5000;
export const MAX_BLINK_TICKS = 30;
const [CEILING, CELLAR] = [-100, HEIGHT + 150];
/** An element that goes back up by more than this is being used again, for another beat. */
const REUSE_JUMP = 60;
/** How far a screen may shake from one tick to the next. */
const SHAKE = 20;
/** A miss on the floor may be lifted back into view. */
const LIFT = 130;
/** An element that takes a beat over comes within this many ticks of the old one going. */
const HANDOVER_TICKS = 2;

/** Follows the pictures of a game, and tells its beats from their trails, sparks and other decoration. */
export class BeatTracker {
  /** When there were too many to follow. Nothing is followed from then on. */
  crowdedAt?: number;
  /** The latest tick with a beat that waited high above the screen. */
  lastAbove = -Infinity;
  /** Whether one has fallen right through the floor. */
  hasEscapee = false;
  /** In the order in which they came. */
  readonly beats: Beat[] = [];
  private readonly tracker: Tracker<Beat>;

  /** `isAtKey`: whether an arrow key went down on that tick, or just before. */
  constructor(
    private readonly legend: Legend,
    private readonly isAtKey: (tick: number) => boolean,
  ) {
    this.tracker = new Tracker(rulesFor(legend));
  }

  /** All that is on the screen, or was a moment ago. */
  get current(): Beat[] {
    return this.tracker.current;
  }

  /** All that has fallen, or has had a beat's picture. */
  get things(): Beat[] {
    return this.tracker.tracks;
  }

  /** Those with a beat's picture, which may not have had the time to fall. */
  get arrows(): Beat[] {
    const hasPicture = ({ looks }: Beat): boolean => isBeatPicture(this.legend, looks[0].image);
    return this.things.filter((one) => one.isReal ?? hasPicture(one));
  }

  see(sprites: SpriteCommand[], tick: number): void {
    if (this.crowdedAt !== undefined) return;
    const [arrows, others]: SpriteCommand[][] = [[], []];
    for (const sprite of sprites) {
      const { y } = centreOf(sprite);
      const isBeat = isBeatPicture(this.legend, sprite.image);
      if (isBeat && y < CEILING) this.lastAbove = tick;
      if (y < CEILING || y > CELLAR) continue;
      (isBeat || isVerdictPicture(sprite.image) || sprite.image === this.legend.atFloor
        ? arrows
        : others
      ).push(sprite);
    }
    this.tracker.see([...arrows.slice(0, 2 * MAX_BEATS), ...others.slice(-MAX_OTHERS)], tick);
    let inView = 0;
    for (const one of this.current) {
      if (one.isReal === undefined && one.looksReal) this.admit(one);
      if (!one.isReal || one.lastSeen < tick || one.verdict) continue;
      inView++;
      this.hasEscapee ||= one.y > CELLAR - REUSE_JUMP;
    }
    if (inView > MAX_BEATS || this.beats.length > MAX_THINGS) this.crowdedAt = tick;
  }

  private admit(one: Beat): void {
    one.isReal = !this.isDecoration(one);
    if (one.isReal)
      this.beats.splice(this.beats.findLastIndex(({ born }) => born <= one.born) + 1, 0, one);
  }

  private isDecoration(one: Beat): boolean {
    const { streams, trailTicks, lowestStart } = this.legend;
    const { born, startY } = one;
    if (streams && !streams.some((x) => isInStream(one, x))) return true;
    if (this.isAtKey(born) && startY > lowestStart + BEAT_SIZE) return true;
    return this.current.some((other) => {
      if (other === one || other.born > born || other.step === 0) return false;
      if (!isBeatPicture(this.legend, other.looks[0].image)) return false;
      const [across, down] = [other.xAt(born) - one.xAt(born), other.yAt(born) - startY];
      // Sparks and trails begin at a beat, where no beat begins.
      const isLow = startY > Math.max(BEAT_SIZE, other.startY + other.step + SHAKE);
      if (other.isReal && other.lastSeen >= born - 1 && isLow && Math.hypot(across, down) < LIFT)
        return true;
      const leads = other.born < born || down > 0 || (down === 0 && other.look.id < one.look.id);
      return (
        trailTicks !== undefined &&
        born - other.born <= trailTicks &&
        leads &&
        isInStream(one, other.stream) &&
        other.isReal !== false
      );
    });
  }
}

function rulesFor(legend: Legend): TrackingRules<Beat> {
  const hasJustGone = (beat: Beat, tick: number, isDrawn: boolean): boolean =>
    !isDrawn && tick - beat.lastSeen <= HANDOVER_TICKS;
  // A game may make a new element on every tick.
  const mayGoOn = (beat: Beat, tick: number, isDrawn: boolean): boolean =>
    hasJustGone(beat, tick, isDrawn) &&
    !beat.verdict &&
    (beat.step > 0 || beat.look.tick === beat.lastSeen);
  const isNextStep: Fit<Beat> = (beat, _sprite, across, down) =>
    across < SHAKE / 2 && down > -SHAKE / 2 && down < BEAT_SIZE / 2 + beat.step;
  return {
    begin: (sprite, tick) => new Beat(sprite, tick, legend),
    continues: ({ verdict }, { image }, across, down) =>
      verdict && isBeatPicture(legend, image)
        ? across < SHAKE && down > -SHAKE
        : down > -REUSE_JUMP || (isVerdictPicture(image) && down > -LIFT),
    successions: [
      {
        applies: mayGoOn,
        fits: (beat, sprite, across, down) => {
          if (!isVerdictPicture(sprite.image) && sprite.image !== legend.atFloor) {
            const isKin = sprite.image === beat.look.image || isBeatPicture(legend, sprite.image);
            return isKin && isNextStep(beat, sprite, across, down);
          }
          return beat.step > 0 && across < REUSE_JUMP && down > -LIFT && down < REUSE_JUMP;
        },
      },
      {
        applies: (beat, ...rest) => mayGoOn(beat, ...rest) && beat.fall >= MIN_FALL,
        fits: isNextStep,
      },
      // The verdict is an element of its own, drawn over the beat.
      {
        applies: ({ isReal, verdict }, _tick, isDrawn) => isDrawn && isReal === true && !verdict,
        fits: (beat, { image }, across, down) =>
          isVerdictPicture(image) && across < SHAKE / 2 && Math.abs(down) <= beat.step + SHAKE / 2,
      },
      {
        applies: (beat, ...rest) => hasJustGone(beat, ...rest) && beat.verdict !== undefined,
        fits: (beat, { image }, across, down) =>
          image === beat.look.image && Math.hypot(across, down) < SHAKE,
      },
    ],
    matters: ({ fall, looks }) => fall >= MIN_FALL || isBeatPicture(legend, looks[0].image),
    maxTicksUnseen: MAX_BLINK_TICKS,
  };
}
