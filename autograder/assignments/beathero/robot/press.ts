import { expected } from "arcade-workbench/checks";
import { isArrow, ZONES, type Arrow } from "../rules";
import type { Beat } from "./beat";
import type { Game, Shown } from "./game";
import { LATENCY, MAX_LINGER } from "./limits";

/** "vanished": the beat went with no sign of a verdict. */
export type Outcome = "hit" | "miss" | "vanished" | "nothing";

/** A lowest beat, and the way that it pointed. */
export interface Target {
  beat: Beat;
  direction: Arrow;
  /** Those that are as low, so that the game may as well take one of them. */
  ties?: Target[];
}

/** A key that the robot pressed, with the lowest beat as the robot saw it just before. */
export class Press {
  readonly tick: number;
  /** Whether a lower beat had stopped, and was still on the screen. */
  readonly isOverLingerer: boolean;
  /** Whether it came so soon after another key that a game may ignore it. */
  readonly isHasty: boolean;
  private readonly candidates: Target[];

  constructor(
    readonly game: Game,
    readonly key: string,
    aim: Target,
  ) {
    this.tick = game.tick + 1;
    this.candidates = [aim, ...(aim.ties ?? [])];
    this.isOverLingerer = isOverLingerer(game, aim.beat);
    const before = game.presses.at(-1);
    this.isHasty =
      before !== undefined && before.outcome !== "nothing" && this.tick - before.tick < MAX_LINGER;
  }

  /** Of beats that are equally low, the one that the game took. */
  get target(): Target {
    const ended = this.candidates.filter(({ beat }) => this.outcomeFor(beat) !== "nothing");
    return ended.find(({ direction }) => direction === this.key) ?? ended[0] ?? this.candidates[0];
  }

  get beat(): Beat {
    return this.target.beat;
  }

  get y(): number {
    return this.beat.yAt(this.tick - 1);
  }

  get isTied(): boolean {
    return this.candidates.length > 1;
  }

  get isArrow(): boolean {
    return isArrow(this.key);
  }

  get isRight(): boolean {
    return this.key === this.target.direction;
  }

  /** Whether the beat had yet to meet a zone's line, so that no later turn can be to blame. */
  get isEarly(): boolean {
    const { beat, y } = this;
    const nearLine = ZONES[0].bottom - beat.leeway;
    return (
      y < nearLine ||
      (y < ZONES[0].bottom &&
        beat.yAt(beat.poseAt(this.tick - 1).tick) < Math.max(nearLine, beat.startY + 1))
    );
  }

  get outcome(): Outcome {
    return this.outcomeFor(this.beat);
  }

  /** The higher beats that the key was played against. */
  get bystanders(): Beat[] {
    return this.game.beats.filter(
      (beat) => this.outcomeFor(beat) !== "nothing" && !this.isAimedAt(beat) && !beat.reachedFloor,
    );
  }

  isAimedAt(beat: Beat): boolean {
    return this.candidates.some((one) => one.beat === beat);
  }

  outcomeFor(beat: Beat): Outcome {
    const ended = beat.lastFalling + 1;
    if (ended < this.tick || ended > this.tick + LATENCY) return "nothing";
    return beat.verdict?.kind ?? (ended <= this.game.tick ? "vanished" : "nothing");
  }

  /** False for a key that went to another beat or met a stopped one, which have checks of their own. */
  get isTelling(): boolean {
    if (this.outcome === "nothing" && (this.isOverLingerer || this.isHasty)) return false;
    return this.outcome !== "nothing" || this.bystanders.length === 0;
  }

  /** What became of the beat, for a message. */
  get became(): string {
    const { outcome, beat } = this;
    if (outcome === "nothing") return "its picture did not change";
    if (outcome === "vanished") return "it vanished without changing its picture";
    if (beat.verdict?.image === outcome) return `it turned into the "${outcome}" picture`;
    return `it ended like a ${outcome}, going by its picture, sound and points`;
  }

  /** The finding for a key that did not do what it should. */
  letDown(): Shown {
    return this.finding(`, but ${this.became}.`);
  }

  /** `sequel` finishes the sentence, or starts the next. */
  finding(sequel: string, culprit: Beat = this.beat): Shown {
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
    return other !== beat && other.verdict?.image && since > 0 && since <= MAX_LINGER;
  });
}

export function isOverLingerer({ tracker, tick }: Game, beat: Beat): boolean {
  return tracker.current.some(
    ({ isReal, verdict, y, lastSeen }) =>
      isReal &&
      verdict &&
      y > beat.y - beat.step - beat.leeway / 2 &&
      lastSeen >= tick - 1 &&
      tick - verdict.tick <= 2 * MAX_LINGER,
  );
}

/** The presses at ordinary beats that had time to show their outcome. */
export function pressesOf(game: Game): Press[] {
  const { lastLive } = game;
  return game.presses.filter(({ tick, beat }) => tick + LATENCY <= lastLive && !beat.isSuper);
}
