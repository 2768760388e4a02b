import {
  stats,
  TICKS_PER_SECOND,
  Track,
  type DrawCommand,
  type SpriteCommand,
} from "arcade-workbench/checks";
import { BEAT_SIZE, HEIGHT, type Arrow } from "../rules";
import { directionOf, isBeatPicture, isVerdictPicture, type Legend } from "./legend";

/** A beat's picture and the way that it points, from this tick until its next pose. */
export interface Pose {
  tick: number;
  image: string;
  direction?: Arrow;
  rotation: number;
  /** Whether it held still or rocked back, and so was more than a step of an animated turn. */
  rests: boolean;
}

export interface Verdict {
  kind: "hit" | "miss";
  tick: number;
  /** The picture that it took. Undefined if it kept its arrow, or vanished. */
  image?: string;
  /** What appeared next to the beat with it. Undefined until all its signs have been weighed. */
  beside?: DrawCommand[];
}

/** A height in each zone that is clear of its lines. */
export const PROBES = [165, 375, 585];
/** Streams that are closer than this are one. */
const SAME_STREAM = 25;
/** A bobbing legend or a bouncing key indicator goes down by less than this. */
export const MIN_FALL = 24;
const MIN_MOVES = 3;
/** A longer move than this is a jump to another place. */
const MAX_STEP = { across: 40, down: 130 };
/** A greater change of angle from one tick to the next is a new direction, and no animation. */
const MIN_LEAP_DEGREES = 60;

/** A thing that is drawn, and that may turn out to be a beat. Its `x` and `y` are its centre's. */
export class Beat extends Track {
  readonly poses: Pose[] = [];
  /** The ticks on which it turned all at once. */
  readonly leaps: number[] = [];
  verdict?: Verdict;
  /** Undefined until it has fallen far enough to tell a beat from decoration. */
  isReal?: boolean;
  isSuper = false;
  /** The latest tick on which it got lower than ever, and by how much. */
  lastMoved = -Infinity;
  step = 0;
  /** How far it has got from where it began. */
  fall = 0;
  /** The furthest that it has gone back up, and between which xs it has been, while falling. */
  rise = 0;
  left = Infinity;
  right = -Infinity;
  private moves = 0;
  /** The most ticks that there have been between two of its moves. */
  private stride = 1;
  private spin = 0;

  constructor(
    sprite: SpriteCommand,
    born: number,
    private readonly legend: Legend,
  ) {
    super(sprite, born);
  }

  get startY(): number {
    return this.ys[0];
  }

  /** The x about which it falls. */
  get stream(): number {
    return this.left <= this.right ? (this.left + this.right) / 2 : this.x;
  }

  get pose(): Pose {
    return this.poses[this.poses.length - 1];
  }

  /** Its last tick as a falling beat. */
  get lastFalling(): number {
    return this.verdict ? this.verdict.tick - 1 : this.lastSeen;
  }

  /** Whether it has a beat's picture, and has fallen like one. */
  get looksReal(): boolean {
    const hasFallen = this.verdict
      ? this.moves > 0
      : this.moves >= MIN_MOVES && this.fall >= MIN_FALL;
    return hasFallen && this.looks.some(({ image }) => isBeatPicture(this.legend, image));
  }

  /** Those that it went on falling with. One that it took at the floor may only shake. */
  get fallingPictures(): string[] {
    const lowest = this.startY + this.fall;
    const worn = this.looks.filter(
      ({ tick, image }) =>
        tick <= this.lastFalling &&
        this.yAt(tick) < Math.min(lowest - MIN_FALL, HEIGHT - this.leeway) &&
        !isVerdictPicture(image),
    );
    return stats.distinct(worn.map(({ image }) => image));
  }

  /** How far its centre may be from a line that it crosses: it may go by an edge, a tick late. */
  get leeway(): number {
    const { width, height } = this.sprite;
    // A beat that rocks reaches further, with its corners.
    const tilt = this.spin === 0 ? 1 : Math.SQRT2;
    return (Math.max(width, height, BEAT_SIZE) / 2) * tilt + 2 * this.step + this.rise + 2;
  }

  get reachedFloor(): boolean {
    return (
      Math.max(this.yAt(this.lastFalling), this.yAt(this.lastFalling + 1)) >= HEIGHT - this.leeway
    );
  }

  override follow(sprite: SpriteCommand, tick: number): void {
    const { image } = sprite;
    const before = this.sprite;
    super.follow(sprite, tick);
    this.isSuper ||= this.legend.special.includes(image);
    if (isVerdictPicture(image)) {
      this.verdict ??= { kind: image, tick };
      this.verdict.image ??= image;
    }
    // It only blinked, or stood still for a moment.
    if (this.verdict && !this.verdict.image && this.y - this.yAt(this.verdict.tick - 1) > MIN_FALL)
      this.verdict = undefined;
    if (this.verdict) return;
    this.turn(before, tick);
    this.move(tick);
  }

  poseAt(tick: number): Pose {
    return this.poses.findLast((pose) => pose.tick <= tick) ?? this.poses[0];
  }

  /** The first tick on which it was this far down, and still falling. */
  tickAt(y: number): number | undefined {
    const tick = this.born + this.ys.findIndex((one) => one >= y);
    return tick >= this.born && tick <= this.lastFalling ? tick : undefined;
  }

  /** Its pose at this height or, since a turn may be animated, once it next came to rest. */
  restingPoseAt(y: number): Pose | undefined {
    const from = this.tickAt(y);
    if (from === undefined) return undefined;
    return this.poses.find(
      ({ rests }, at) => rests && (this.poses[at + 1]?.tick ?? Infinity) > from,
    );
  }

  /** Pixels a tick between two heights, timed from move to move, since not every tick need have one. */
  speedBetween(top: number, bottom: number): number | undefined {
    const ys = this.ys.slice(0, this.lastFalling - this.born + 1);
    const isMove = (y: number, at: number): boolean => y > ys[at - 1] && y >= top && y <= bottom;
    const [first, last] = [ys.findIndex(isMove), ys.findLastIndex(isMove)];
    if (last <= first) return undefined;
    return this.rise > 0
      ? stats.slopeOf(ys.slice(first, last + 1))
      : (ys[last] - ys[first]) / (last - first);
  }

  /** Whether it went this way, and never back, on each tick from one to another. */
  keptGoing(way: "xAt" | "yAt", from: number, to: number): boolean {
    const sign = Math.sign(this[way](to) - this[way](from));
    for (let tick = from; tick < to; tick++) {
      if (Math.sign(this[way](tick + 1) - this[way](tick)) === -sign) return false;
    }
    return sign !== 0;
  }

  isFallingAt(tick: number): boolean {
    return !this.verdict && tick - this.lastMoved < Math.max(TICKS_PER_SECOND, 2 * this.stride);
  }

  /** A new one has had no time to move. */
  mayBeFallingAt(tick: number): boolean {
    const isNew = !this.verdict && tick - this.born < MIN_MOVES;
    return (isNew || this.isFallingAt(tick)) && isBeatPicture(this.legend, this.look.image);
  }

  /** Whether it is still drawn, but has missed a move. */
  get hasStopped(): boolean {
    return this.lastSeen > this.lastMoved + this.stride;
  }

  /** Whether it was still falling just before this tick, and has not moved after it. */
  stoppedAt(tick: number): boolean {
    return this.hasStopped && this.lastMoved >= tick - this.stride && this.lastMoved <= tick;
  }

  private turn(before: SpriteCommand, tick: number): void {
    const { image, rotation } = this.sprite;
    const { pose } = this;
    const spin = ((rotation - before.rotation + 540) % 360) - 180;
    const isLeap = Math.abs(spin) >= MIN_LEAP_DEGREES;
    const isSame = image === pose?.image && spin === 0;
    const direction = isSame ? pose.direction : directionOf(this.legend, image, rotation);
    if (isLeap) this.leaps.push(tick);
    if (image !== pose?.image || direction !== pose.direction) {
      this.poses.push({ tick, image, direction, rotation, rests: false });
    } else if (!pose.rests && spin * this.spin <= 0) {
      Object.assign(pose, { rotation, rests: spin === 0 || this.spin !== 0 });
    }
    this.spin = isLeap ? 0 : spin;
  }

  private move(tick: number): void {
    const { x, y } = this;
    const step = y - this.startY - this.fall;
    const isJump = step > MAX_STEP.down || Math.abs(x - this.xAt(tick - 1)) > MAX_STEP.across;
    [this.left, this.right] = [Math.min(this.left, x), Math.max(this.right, x)];
    this.rise = Math.max(this.rise, -step);
    if (step <= 0) return;
    this.fall += step;
    if (isJump) return;
    if (this.moves++ > 0) this.stride = Math.max(this.stride, tick - this.lastMoved);
    [this.step, this.lastMoved] = [step, tick];
  }
}

export function isInStream({ stream, left, right }: Beat, x: number): boolean {
  return Math.abs(stream - x) < SAME_STREAM + Math.min(SAME_STREAM, (right - left) / 2);
}

/** The first beat of each stream. */
export function streamsOf(beats: Beat[]): Beat[] {
  const firsts: Beat[] = [];
  for (const beat of beats) {
    if (!firsts.some((first) => isInStream(beat, first.stream) || isInStream(first, beat.stream)))
      firsts.push(beat);
  }
  return firsts;
}
