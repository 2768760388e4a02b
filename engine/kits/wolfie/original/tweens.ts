import { MathUtils } from "../math-utils";
import { Emitter } from "./events";

export const TweenableProperties = {
  posX: "positionX",
  posY: "positionY",
  ...{ scaleX: "scaleX", scaleY: "scaleY", rotation: "rotation", alpha: "alpha" },
};

type Ease = (share: number) => number;

const sineIn: Ease = (share) => 1 - Math.cos((share * Math.PI) / 2);
const mirrored =
  (ease: Ease): Ease =>
  (share) =>
    1 - ease(1 - share);
const thenMirrored =
  (ease: Ease): Ease =>
  (share) =>
    share < 0.5 ? ease(2 * share) / 2 : 1 - ease(2 - 2 * share) / 2;

export const EaseFunctions: Record<string, Ease> = {
  easeInSine: sineIn,
  easeOutSine: mirrored(sineIn),
  easeInOutSine: thenMirrored(sineIn),
  easeOutInSine: thenMirrored(mirrored(sineIn)),
  easeInOutQuad: thenMirrored((share) => share ** 2),
  easeOutInQuad: thenMirrored(mirrored((share) => share ** 2)),
  easeInOutQuint: thenMirrored((share) => share ** 5),
};

/** "easeInOutSine" is IN_OUT_SINE. */
export const EaseFunctionType: Record<string, string> = Object.fromEntries(
  Object.keys(EaseFunctions).map((name) => [
    name
      .slice("ease".length)
      .replace(/\B[A-Z]/g, "_$&")
      .toUpperCase(),
    name,
  ]),
);

interface Tween {
  startDelay: number;
  duration: number;
  effects: {
    property: string;
    start: number;
    end: number;
    ease: string;
    resetOnComplete?: boolean;
  }[];
  reverseOnComplete?: boolean;
  loop?: boolean;
  onEnd?: string;
  onEndData?: object;
}

interface Run {
  elapsedMs: number;
  isPaused: boolean;
  /** The values that are put back at the end. */
  before: Record<string, unknown>;
}

/** A node's `tweens`: each moves some of its properties from one value to another over time. */
export class Tweens {
  private readonly tweens = new Map<string, Tween>();
  private readonly runs = new Map<string, Run>();

  constructor(private readonly owner: { id: number }) {}

  add(key: string, tween: Tween): void {
    this.tweens.set(key, tween);
    this.runs.delete(key);
  }

  play(key: string, loop?: boolean): void {
    const tween = this.tweens.get(key);
    if (!tween) return;
    tween.loop = loop ?? tween.loop;
    const kept = tween.effects.filter((effect) => effect.resetOnComplete);
    const before = kept.map(({ property }) => [property, Reflect.get(this.owner, property)]);
    this.runs.set(key, { elapsedMs: 0, isPaused: false, before: Object.fromEntries(before) });
  }

  pause(key: string): void {
    Object.assign(this.runs.get(key) ?? {}, { isPaused: true });
  }

  resume(key: string): void {
    Object.assign(this.runs.get(key) ?? {}, { isPaused: false });
  }

  stop(key: string): void {
    Object.assign(this.owner, this.runs.get(key)?.before);
    this.runs.delete(key);
  }

  stopAll(): void {
    for (const key of [...this.runs.keys()]) this.stop(key);
  }

  update(deltaT: number): void {
    for (const [key, run] of this.runs) {
      if (run.isPaused) continue;
      const tween = this.tweens.get(key) as Tween;
      run.elapsedMs += deltaT * 1000;
      const legsDone = (run.elapsedMs - tween.startDelay) / tween.duration;
      if (!(legsDone >= 0)) continue;
      const legs = tween.reverseOnComplete ? 2 : 1;
      const along = tween.loop ? legsDone % legs : Math.min(legsDone, legs);
      if (along === legs) {
        this.stop(key);
        const data = { ...tween.onEndData, key, node: this.owner.id };
        if (tween.onEnd) new Emitter().fireEvent(tween.onEnd, data);
      }
      for (const { property, start, end, ease } of tween.effects) {
        const share = EaseFunctions[ease](1 - Math.abs(1 - along));
        Reflect.set(this.owner, property, MathUtils.lerp(start, end, share));
      }
    }
  }
}
