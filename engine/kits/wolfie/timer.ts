import { MS_PER_TICK } from "../../core/clock";
import { inspect, requireNumber, StudentMistake } from "../stage";

/** Keeps 1000 ms at 60 ticks, whatever the rounding of sixtieths. */
const ROUNDING = 1e-6;

/** The milliseconds that each started timer has left. */
const started = new Map<Timer, number>();

/** Counts down in game time. A new timer is stopped, and a change of scene stops them all. */
export class Timer {
  private paused = false;
  private runs = 0;

  /**
   * @param time how long it runs, in milliseconds
   * @param onEnd called each time that it runs out
   * @param loop whether it then starts again
   */
  constructor(
    private time: number,
    private readonly onEnd?: (() => void) | null,
    private readonly loop: boolean = false,
  ) {
    requireNumber(time, "A Timer's time in milliseconds");
    if (onEnd && typeof onEnd !== "function") {
      throw new StudentMistake(
        `A Timer's second argument must be a function, not ${inspect(onEnd, 1)}.`,
      );
    }
  }

  /** Starts from the beginning, even if it is running. `time` replaces its length for good. */
  start(time: number = this.time): void {
    this.time = requireNumber(time, "A Timer's time in milliseconds");
    this.paused = false;
    started.set(this, time);
  }

  /** Winds it back and forgets that it has run. It does not start it. */
  reset(): void {
    this.runs = 0;
    if (started.has(this)) started.set(this, this.time);
  }

  pause(): void {
    this.paused = true;
  }

  /** Stops it without calling `onEnd`. */
  stop(): void {
    this.paused = false;
    started.delete(this);
  }

  /** True before the first start, and again once it has run out. */
  isStopped(): boolean {
    return !this.paused && !started.has(this);
  }

  isPaused(): boolean {
    return this.paused;
  }

  isActive(): boolean {
    return !this.paused && started.has(this);
  }

  /** Whether it has run out since it was made or reset. */
  hasRun(): boolean {
    return this.runs > 0;
  }

  toString(): string {
    return `Timer(${Math.round(started.get(this) ?? 0)} of ${this.time} ms left)`;
  }

  /** @internal Counts down by a tick. The game loop calls it. */
  advance(): void {
    if (!this.isActive()) return;
    const left = (started.get(this) as number) - MS_PER_TICK;
    started.set(this, left);
    if (left > ROUNDING) return;
    this.stop();
    this.runs++;
    this.onEnd?.();
    if (this.loop) this.start();
  }
}

export function runTimers(): void {
  for (const timer of [...started.keys()]) timer.advance();
}

export function stopTimers(): void {
  started.clear();
}
