import { MS_PER_TICK } from "../../core/clock";
import { inspect, requireNumber, StudentMistake } from "../stage";

/** Keeps 1000 ms at 60 ticks, whatever the rounding of sixtieths. */
const ROUNDING = 1e-6;

/** In the order of their starts. It is replaced and never changed, so a tick can go through it. */
let started: readonly Timer[] = [];

/** Counts down in game time. A new timer is stopped, and a change of scene stops them all. */
export class Timer {
  private paused = false;
  private runs = 0;
  /** Milliseconds, while it is started. */
  #left?: number;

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
    if (this.#left === undefined) started = [...started, this];
    this.#left = time;
  }

  /** Winds it back and forgets that it has run. It does not start it. */
  reset(): void {
    this.runs = 0;
    if (this.#left !== undefined) this.#left = this.time;
  }

  pause(): void {
    this.paused = true;
  }

  /** Stops it without calling `onEnd`. */
  stop(): void {
    this.paused = false;
    this.forget();
  }

  /** True before the first start, and again once it has run out. */
  isStopped(): boolean {
    return !this.paused && this.#left === undefined;
  }

  isPaused(): boolean {
    return this.paused;
  }

  isActive(): boolean {
    return !this.paused && this.#left !== undefined;
  }

  /** Whether it has run out since it was made or reset. */
  hasRun(): boolean {
    return this.runs > 0;
  }

  toString(): string {
    return `Timer(${Math.round(this.#left ?? 0)} of ${this.time} ms left)`;
  }

  /** @internal Counts down by a tick. The game loop calls it. */
  advance(): void {
    if (this.paused || this.#left === undefined) return;
    if ((this.#left -= MS_PER_TICK) > ROUNDING) return;
    this.stop();
    this.runs++;
    this.onEnd?.();
    if (this.loop) this.start();
  }

  /** @internal Takes it off the started timers. */
  forget(): void {
    this.#left = undefined;
    started = started.filter((timer) => timer !== this);
  }
}

export function runTimers(): void {
  const timers = started;
  for (let at = 0; at < timers.length; at++) timers[at].advance();
}

export function stopTimers(): void {
  for (const timer of started) timer.forget();
}
