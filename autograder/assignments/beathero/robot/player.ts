import { HEIGHT, turned, ZONES } from "../rules";
import type { Beat } from "./beat";
import type { Game } from "./game";
import { LATENCY, MAX_LEAD_IN, ticksIn } from "./limits";
import { isOverLingerer, Press, type Target } from "./press";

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
/** Closer than this, either of two beats may be taken for the lowest. */
const CLEAR_LEAD = 8;
/** With more beats than this waiting, the robot is falling behind. */
const FEW = 4;
const PATIENCE = MAX_LEAD_IN + ticksIn(5);
const TICKS_PER_LOOK_AT_TIMER = 30;
const LINES = [ZONES[1].top, ZONES[2].top, HEIGHT];

/** The robot's hands. It presses only at moments when every right game would agree on the outcome. */
export class Player {
  /** It stops this long before the end, so that beats are left over and the score is at rest. */
  lastTicks = ticksIn(2.5);
  /** Where it can afford to, so that a game which mistakes them for the lowest fails one check only. */
  waitsForLingerers = true;
  private lastKey = -Infinity;
  private end = Infinity;
  private nextLook = 0;
  /** Whether this game takes the newer of two beats that are equally low. */
  private takesNewer = false;

  constructor(readonly game: Game) {}

  /** The beats that can still be hit, from the lowest up. */
  get falling(): Beat[] {
    const { tracker, tick, presses } = this.game;
    const recent = presses.slice(-FEW);
    const hasStopped = (beat: Beat): boolean =>
      recent.some((press) => press.beat === beat && beat.lastMoved <= press.tick);
    return tracker.current
      .filter((beat) => beat.isReal && beat.isFallingAt(tick) && !hasStopped(beat))
      .sort(
        (one, other) =>
          other.y - one.y ||
          (this.takesNewer ? other.look.id - one.look.id : one.look.id - other.look.id),
      );
  }

  /** False once the game is nearly over, or the robot can no longer see its lowest beat. */
  get canPlay(): boolean {
    const { game } = this;
    if (game.tick >= this.nextLook) {
      // A game that gives extra time for hits ends only if the robot stops.
      const limit = game.start + 2 * game.knowledge.ticks;
      // Before the first beat, what counts down may be a lead-in.
      this.end = Math.min(limit, game.beats.length > 0 ? game.end : Infinity);
      this.nextLook = game.tick + TICKS_PER_LOOK_AT_TIMER;
    }
    const { hasEscapee, crowdedAt } = game.tracker;
    return game.tick < this.end - this.lastTicks && !hasEscapee && crowdedAt === undefined;
  }

  /** Waits for the lowest beat to be ready. Undefined if the game ends first, or it never is. */
  aim({ below = 0, when = () => true, pause = PAUSE }: Aim = {}): Target | undefined {
    const { game } = this;
    if (!game.knowledge.hasBeats) return undefined;
    for (const limit = game.tick + PATIENCE; game.tick < limit && this.canPlay; game.play.step()) {
      if (game.tick + 1 - this.lastKey < pause) continue;
      const { falling } = this;
      const [beat] = falling;
      if (!beat || beat.y < Math.max(below, IN_FULL_VIEW)) continue;
      if (this.waitsForLingerers && falling.length <= FEW && isOverLingerer(game, beat)) continue;
      const target = this.target();
      if (target && when(falling)) return target;
    }
    return undefined;
  }

  /** The lowest beat, if it will stay as it is for the moment that a key takes to work. */
  target(): Target | undefined {
    const { falling } = this;
    const lowest = falling.filter(({ y, rise }) => falling[0].y - y < CLEAR_LEAD + rise);
    const [target, ...ties] = lowest.flatMap((beat) => {
      const { direction } = beat.pose;
      return direction && this.isSteady(beat) ? { beat, direction } : [];
    });
    const isMixed = ties.length > 0 && lowest.some(({ isSuper }) => isSuper !== lowest[0].isSuper);
    const isClear =
      target && ties.length === lowest.length - 1 && (!isMixed || lowest[0].y > ZONES[0].bottom);
    return isClear ? { ...target, ties } : undefined;
  }

  private isSteady({ y, step, rise, pose, sprite, lastSeen }: Beat): boolean {
    if (lastSeen < this.game.tick || !pose.rests) return false;
    const half = sprite.height / 2;
    const isAhead = (line: number): boolean => y - rise <= line && line <= y + 2 * step + rise + 1;
    const edges = LINES.flatMap((line) => [line - half, line, line + half]);
    return (
      y + rise < HEIGHT - half - (LATENCY + 3) * step &&
      !edges.some(isAhead) &&
      !this.game.knowledge.turningPoints.some(isAhead)
    );
  }

  /** Presses the key that is so many quarter turns from the right one. */
  strike(target: Target, quartersOff: number = 0): Press {
    const press = this.press(turned(target.direction, quartersOff), target);
    if (press.beat !== target.beat) this.takesNewer = press.beat.look.id > target.beat.look.id;
    return press;
  }

  /** Presses one of the keys that match no lowest beat. */
  miss(target: Target, choice: number = 1): Press {
    const keys = [1, 2, 3].map((quarters) => turned(target.direction, quarters));
    const wrong = keys.filter((key) => !target.ties?.some(({ direction }) => direction === key));
    return this.press(wrong[choice % wrong.length] ?? keys[0], target);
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
