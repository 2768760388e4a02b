import { Stopwatch } from "./stopwatch";

const MS_PER_LAP = 250;
/** A longer lap means that the computer slept, or that this thread was held up. */
const MAX_LAP_SECONDS = 1;
/** What a lap counts for at least, so that a Worker which hangs idle is also ended in time. */
const MIN_LAP_SECONDS = MS_PER_LAP / 1000 / 32;

/** Seconds of work that are left. Several jobs may draw on one budget, even at once. */
export interface TimeBudget {
  seconds: number;
}

/** Counts the seconds that one Worker works, and barks when it is silent for too many. */
export class Watchdog {
  /** The Workers at work in this process, which share its processor time. */
  private static running = 0;

  private timer?: ReturnType<typeof setInterval>;
  private lap = new Stopwatch();
  private secondsLeft = 0;
  private budget?: TimeBudget;

  constructor(private readonly bark: () => void) {}

  /** Barks after `seconds` unless it is fed again first, or else when `budget` is spent. */
  feed(seconds: number, budget?: TimeBudget): void {
    this.secondsLeft = seconds;
    this.budget = budget;
    if (this.timer !== undefined) return;
    Watchdog.running++;
    this.lap = new Stopwatch();
    this.timer = setInterval(() => {
      this.countLap();
      if (this.secondsLeft >= 0 && (this.budget?.seconds ?? Infinity) > 0) return;
      this.stop();
      this.bark();
    }, MS_PER_LAP);
  }

  stop(): void {
    if (this.timer === undefined) return;
    // A game stops it on every tick, and has no budget to charge.
    if (this.budget) this.countLap();
    clearInterval(this.timer);
    this.timer = undefined;
    Watchdog.running--;
  }

  private countLap(): void {
    const worked = this.lap.secondsOfOneIn(Watchdog.running);
    const seconds = Math.min(MAX_LAP_SECONDS, Math.max(MIN_LAP_SECONDS, worked));
    this.lap = new Stopwatch();
    this.secondsLeft -= seconds;
    if (this.budget) this.budget.seconds -= seconds;
  }
}
