import type { DrawCommand } from "../../../../engine/core/frame";
import { expected } from "../../../../engine/core/marks";
import type { Finding } from "../../../runner/grading";
import { ARROWS, SUPER_BEAT, ZONES, type Arrow } from "../rules";
import type { Beat } from "./beat";
import { LATENCY, type Game } from "./game";

/** "vanished": the beat went without ever showing a verdict. */
type Outcome = "hit" | "miss" | "vanished" | "nothing";

const BECAME: Record<Outcome, string> = {
  hit: 'it turned into the "hit" picture',
  miss: 'it turned into the "miss" picture',
  vanished: "it vanished without changing its picture",
  nothing: "its picture did not change",
};

/** The handout's longest linger, and a little more. */
export const LONGEST_LINGER = 34;

/** A key that the robot pressed, with the lowest beat as the robot saw it just before. */
export class Press {
  /** What the screen showed in the moments after, where a script has kept it. */
  after: DrawCommand[] = [];
  readonly tick: number;
  readonly y: number;
  readonly image: string;
  /** Whether a lower beat had stopped, and was still on the screen. */
  readonly isOverLingerer: boolean;

  constructor(
    readonly game: Game,
    readonly key: string,
    readonly target: { beat: Beat; direction: Arrow },
  ) {
    this.tick = game.tick + 1;
    this.y = target.beat.y;
    this.image = target.beat.look.image;
    this.isOverLingerer = isOverLingerer(game, target.beat);
  }

  get beat(): Beat {
    return this.target.beat;
  }

  get isArrow(): boolean {
    return ARROWS.some((arrow) => arrow === this.key);
  }

  get isRight(): boolean {
    return this.key === this.target.direction;
  }

  /** Whether the beat had yet to meet a zone's line, so that no later turn can be to blame. */
  get isEarly(): boolean {
    const isLate = this.image !== SUPER_BEAT && this.image !== this.beat.looks[0].image;
    return this.y < ZONES[0].bottom - (isLate ? this.beat.leeway : 0);
  }

  get outcome(): Outcome {
    return this.outcomeFor(this.beat);
  }

  /** The other beats that the key was played against. */
  get bystanders(): Beat[] {
    return this.game.beats.filter(
      (beat) => beat !== this.beat && !beat.reachedFloor && this.outcomeFor(beat) !== "nothing",
    );
  }

  outcomeFor(beat: Beat): Outcome {
    const ended = beat.lastFalling + 1;
    if (ended < this.tick || ended > this.tick + LATENCY) return "nothing";
    return beat.verdict?.kind ?? (ended <= this.game.tick ? "vanished" : "nothing");
  }

  /** A beat that vanishes with a sound has been judged: how long it lingers has a check of its own. */
  endedAs(wanted: Outcome): boolean {
    const { outcome, game, tick, beat } = this;
    if (outcome !== "vanished") return outcome === wanted;
    return game.soundsAt(tick).length > 0 || followsAnother(game, beat);
  }

  /** Leaves out a key that went to the wrong beat, which has checks of its own. */
  failedTo(wanted: Outcome): boolean {
    if (this.outcome === "nothing" && this.isOverLingerer) return false;
    return !this.endedAs(wanted) && this.bystanders.length === 0;
  }

  /** What became of the beat, for a message. */
  get became(): string {
    const { outcome, beat } = this;
    if (outcome === "nothing" || outcome === "vanished" || beat.showsVerdict)
      return BECAME[outcome];
    return `it stopped, with ${outcome === "hit" ? "points" : "a sound"}, like a ${outcome}`;
  }

  /** The finding for a key that did not do what it should. */
  letDown(): Finding {
    return this.finding(`, but ${this.became}.`);
  }

  /** `sequel` finishes the sentence, or starts the next. */
  finding(sequel: string, culprit: Beat = this.beat): Finding {
    const { tick, key, target, y } = this;
    const saw = `On tick ${tick} the lowest beat, at y = ${Math.round(y)}, pointed ${target.direction} and the robot pressed ${key}${sequel}`;
    const lowest =
      culprit === this.beat ? [] : [expected(this.beat.boxAt(tick + LATENCY), "lowest")];
    return this.game.blame(culprit, tick + LATENCY, saw, ...lowest);
  }
}

/**
 * Whether another beat ended shortly before this one. A game that clears all its stopped beats at
 * once may then cut this one's linger short, even to nothing.
 */
export function followsAnother(game: Game, beat: Beat): boolean {
  return game.beats.some((other) => {
    const since = beat.lastFalling - other.lastFalling;
    return other !== beat && other.verdict !== undefined && since >= 0 && since <= LONGEST_LINGER;
  });
}

export function isOverLingerer({ tracker, tick }: Game, beat: Beat): boolean {
  return tracker.current.some(
    ({ isReal, verdict, y, lastSeen }) =>
      isReal &&
      verdict &&
      y > beat.y - beat.step &&
      lastSeen >= tick - 1 &&
      tick - verdict.tick <= LONGEST_LINGER,
  );
}

/** The presses at ordinary beats that had time to show their outcome. */
export function pressesOf(game: Game): Press[] {
  const { lastLive } = game;
  return game.presses.filter(({ tick, beat }) => tick + LATENCY <= lastLive && !beat.isSuper);
}
