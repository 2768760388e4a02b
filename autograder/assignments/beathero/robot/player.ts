import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { HEIGHT, turned, ZONES, type Arrow } from "../rules";
import { directionOf, isFallingPicture, type Beat } from "./beat";
import { LATENCY, type Game } from "./game";
import { isOverLingerer, Press } from "./press";

interface Target {
  beat: Beat;
  direction: Arrow;
}

interface Aim {
  /** Lets the beat fall at least this far. */
  below?: number;
  /** A further condition, given the falling beats from the lowest up. */
  when?: (falling: Beat[]) => boolean;
  /** Ticks to leave since the last key. */
  pause?: number;
}

/** Higher up, a beat may still be behind a bar, or yet to enter the first zone. */
export const IN_FULL_VIEW = 130;
const PAUSE = 8;
/** Closer than this, two beats are too near a tie to say which is the lowest. */
const CLEAR_LEAD = 8;
/** With more beats than this waiting, the robot is falling behind. */
const FEW = 4;
const PATIENCE = 15 * TICKS_PER_SECOND;
const LINES = [ZONES[1].top, ZONES[2].top, HEIGHT];

/** The robot's hands. It presses only at moments when every right game would agree on the outcome. */
export class Player {
  /** It stops this long before the end, so that beats are left over and the score is at rest. */
  lastTicks = 2.5 * TICKS_PER_SECOND;
  /** Where it can afford to, so that a game which mistakes them for the lowest fails one check only. */
  waitsForLingerers = true;
  private lastKey = -Infinity;
  private end = Infinity;

  /** `turningPoints`: the heights at which this game's beats have been seen to change. */
  constructor(
    readonly game: Game,
    private readonly turningPoints: number[],
  ) {}

  /** The beats that can still be hit, from the lowest up. */
  get falling(): Beat[] {
    const { tracker, tick, presses } = this.game;
    const hasStopped = (beat: Beat): boolean =>
      presses.slice(-3).some((press) => press.beat === beat && beat.lastMoved <= press.tick);
    return tracker.current
      .filter((beat) => beat.isReal && beat.isFallingAt(tick) && !hasStopped(beat))
      .sort((one, other) => other.y - one.y);
  }

  /** False once the game is nearly over, or the robot can no longer see its lowest beat. */
  get canPlay(): boolean {
    const { game } = this;
    if (game.tick % 30 === 0) this.end = game.end;
    const { hasEscapee, crowdedAt } = game.tracker;
    return game.tick < this.end - this.lastTicks && !hasEscapee && crowdedAt === undefined;
  }

  /** Waits for the lowest beat to be ready. Undefined if the game ends first, or it never is. */
  aim({ below = 0, when = () => true, pause = PAUSE }: Aim = {}): Target | undefined {
    const { game } = this;
    for (const limit = game.tick + PATIENCE; game.tick < limit && this.canPlay; game.play.step()) {
      if (game.tick + 1 - this.lastKey < pause) continue;
      const { falling } = this;
      const [beat, next] = falling;
      if (!beat || beat.y < Math.max(below, IN_FULL_VIEW)) continue;
      if (next && beat.y - next.y < CLEAR_LEAD) continue;
      if (this.waitsForLingerers && falling.length <= FEW && isOverLingerer(game, beat)) continue;
      const direction = directionOf(beat.look);
      if (direction && this.isSteady(beat) && when(falling)) return { beat, direction };
    }
    return undefined;
  }

  /** Whether a beat will stay as it is for the moment that a key takes to work. */
  private isSteady({ y, step, look, sprite, lastSeen }: Beat): boolean {
    if (lastSeen < this.game.tick || !isFallingPicture(look.image)) return false;
    const half = sprite.height / 2;
    const isAhead = (line: number): boolean => y <= line && line <= y + 2 * step + 1;
    const edges = LINES.flatMap((line) => [line - half, line, line + half]);
    return (
      y < HEIGHT - half - (LATENCY + 3) * step &&
      look.tick < lastSeen &&
      !edges.some(isAhead) &&
      !this.turningPoints.some(isAhead)
    );
  }

  /** Presses the key that is so many quarter turns from the right one. */
  strike(target: Target, quartersOff: number = 0): Press {
    return this.press(turned(target.direction, quartersOff), target);
  }

  press(key: string, target: Target): Press {
    const press = new Press(this.game, key, target);
    this.game.presses.push(press);
    this.tap(key);
    return press;
  }

  /** Presses a key at no beat in particular. */
  tap(key: string): void {
    this.game.play.press(key);
    this.lastKey = this.game.tick;
  }
}

/** Where the beats of a game that was left alone changed or ended. */
export function turningPointsOf(game: Game): number[] {
  const heights = game.beats
    .filter(({ looks }) => looks.length <= 6)
    .flatMap((beat) => beat.looks.slice(1).map(({ tick }) => Math.round(beat.yAt(tick))));
  // A height that comes up once is chance, and no line.
  const repeated = heights.filter((y, at) => heights.indexOf(y) !== at);
  return [...new Set(repeated)].slice(0, 8);
}
