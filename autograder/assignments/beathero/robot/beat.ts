import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { Box, DrawCommand, Point, SpriteCommand } from "../../../../engine/core/frame";
import { ARROWS, HEIGHT, SUPER_BEAT, zoneWith, type Arrow } from "../rules";

/** How a beat is drawn, from this tick until its next look. */
export interface Look {
  tick: number;
  id: number;
  image: string;
  rotation: number;
}

export interface Verdict {
  kind: "hit" | "miss";
  tick: number;
  /** What appeared next to the beat with it. */
  beside: DrawCommand[];
}

/** A bobbing legend or a bouncing key indicator goes down by less than this. */
const LEAST_FALL = 24;
const LEAST_FALL_OF_A_STRANGER = 150;
/** A longer move than this is a jump to another place. */
const LONGEST_STEP = 60;
const WOBBLE = 2;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function isVerdictPicture(image: string): image is Verdict["kind"] {
  return image === "hit" || image === "miss";
}

export function isFallingPicture(image: string): boolean {
  return image === SUPER_BEAT || zoneWith(image) !== undefined;
}

/** Undefined between two quarter turns. */
export function directionOf({ rotation }: Look): Arrow | undefined {
  const quarters = Math.round(rotation / 90);
  return Math.abs(rotation - quarters * 90) < 1 ? ARROWS.at(quarters % 4) : undefined;
}

/** One arrow, followed from frame to frame. Its `x` and `y` are those of its centre. */
export class Beat {
  readonly x: number;
  readonly looks: Look[] = [];
  verdict?: Verdict;
  /** False for as long as it may be decoration. */
  isReal = false;
  isSuper = false;
  lastSeen: number;
  lastMoved = -Infinity;
  /** The length of its latest move down. */
  step = 0;
  /** Its first move sideways or upwards while it was falling. */
  swerve?: Point & { tick: number };
  sprite: SpriteCommand;
  private readonly ys: number[] = [];
  private moves = 0;
  /** The most ticks that there have been between two of its moves. */
  private stride = 1;

  constructor(
    sprite: SpriteCommand,
    readonly born: number,
  ) {
    this.x = centreOf(sprite).x;
    this.sprite = sprite;
    this.lastSeen = born;
    this.follow(sprite, born);
  }

  get y(): number {
    return this.yAt(this.lastSeen);
  }

  get look(): Look {
    return this.looks[this.looks.length - 1];
  }

  /** Its last tick as a falling beat. */
  get lastFalling(): number {
    return this.verdict ? this.verdict.tick - 1 : this.lastSeen;
  }

  /** How far its centre may be from a line that it crosses: it may go by an edge, a tick late. */
  get leeway(): number {
    return Math.max(this.sprite.height, this.sprite.width, 80) / 2 + 2 * this.step + 2;
  }

  get reachedFloor(): boolean {
    return this.yAt(this.lastFalling + 1) >= HEIGHT - this.leeway;
  }

  follow(sprite: SpriteCommand, tick: number): void {
    const { id, image, rotation } = sprite;
    const { x, y } = centreOf(sprite);
    const before = this.ys.at(-1) ?? y;
    while (this.born + this.ys.length < tick) this.ys.push(before);
    this.ys.push(y);
    const { look } = this;
    if (look?.id !== id || look.image !== image || look.rotation !== rotation) {
      this.looks.push({ tick, id, image, rotation });
    }
    this.isSuper ||= image === SUPER_BEAT;
    if (!this.verdict && isVerdictPicture(image)) {
      this.verdict = { kind: image, tick, beside: [] };
      this.isReal ||= this.moves > 0 && isFallingPicture(this.looks[0].image);
    }
    if (!this.verdict) this.fall({ x, y, tick }, y - before);
    this.sprite = sprite;
    this.lastSeen = tick;
  }

  yAt(tick: number): number {
    return this.ys[Math.max(0, Math.min(tick - this.born, this.ys.length - 1))];
  }

  lookAt(tick: number): Look {
    return this.looks.findLast((look) => look.tick <= tick) ?? this.looks[0];
  }

  boxAt(tick: number): Box & { id: number } {
    const { width, height } = this.sprite;
    const x = this.swerve && tick >= this.swerve.tick ? this.swerve.x : this.x;
    const { id } = this.lookAt(tick);
    return { id, x: x - width / 2, y: this.yAt(tick) - height / 2, width, height };
  }

  /** The first tick on which it was this far down, and still falling. */
  tickAt(y: number): number | undefined {
    const tick = this.born + this.ys.findIndex((one) => one >= y);
    return tick >= this.born && tick <= this.lastFalling ? tick : undefined;
  }

  /** How it looked at this height or, since a turn may be animated, once it next came to rest. */
  restingLookAt(y: number): Look | undefined {
    const from = this.tickAt(y) ?? Infinity;
    return this.looks.find(({ tick }, at) => {
      const until = Math.min(this.looks[at + 1]?.tick ?? Infinity, this.lastFalling + 1);
      return until > from && until - tick > 1;
    });
  }

  /** Pixels a tick between two heights, timed from move to move, since not every tick need have one. */
  speedBetween(top: number, bottom: number): number | undefined {
    const ys = this.ys.slice(0, this.lastFalling - this.born + 1);
    const isMove = (y: number, at: number): boolean => y > ys[at - 1] && y >= top && y <= bottom;
    const [first, last] = [ys.findIndex(isMove), ys.findLastIndex(isMove)];
    return last > first ? (ys[last] - ys[first]) / (last - first) : undefined;
  }

  isFallingAt(tick: number): boolean {
    return !this.verdict && tick - this.lastMoved < TICKS_PER_SECOND;
  }

  /** Whether it was falling until `from`, and has since missed a move. */
  stoppedAt(from: number): boolean {
    const { lastMoved, lastSeen, stride } = this;
    return lastMoved >= from - stride && lastMoved <= from && lastSeen > lastMoved + stride;
  }

  /** False for a beat that the robot knows to be judged only because it stopped. */
  get showsVerdict(): boolean {
    return this.looks.some(({ image }) => image === this.verdict?.kind);
  }

  private fall(place: Point & { tick: number }, step: number): void {
    if (Math.abs(place.x - this.x) > WOBBLE || step < -WOBBLE) this.swerve ??= place;
    const sideways = Math.abs(place.x - centreOf(this.sprite).x);
    if (step <= 0 || step > LONGEST_STEP || sideways > LONGEST_STEP / 3) return;
    this.step = step;
    if (this.moves > 0) this.stride = Math.max(this.stride, place.tick - this.lastMoved);
    this.lastMoved = place.tick;
    const least = isFallingPicture(this.look.image) ? LEAST_FALL : LEAST_FALL_OF_A_STRANGER;
    this.isReal ||= ++this.moves > 2 && place.y - this.ys[0] >= least;
  }
}
