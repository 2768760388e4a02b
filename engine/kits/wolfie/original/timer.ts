export const TimerState = { ACTIVE: "ACTIVE", PAUSED: "PAUSED", STOPPED: "STOPPED" } as const;

/** Keeps 1000 ms at 60 ticks, whatever the rounding of sixtieths. */
const ROUNDING = 1e-6;

/** Runs the timers that were made since the latest scene was, in the order of their making. */
export class TimerManager {
  private static readonly instance = new TimerManager();
  private timers: Timer[] = [];

  static getInstance(): TimerManager {
    return TimerManager.instance;
  }

  addTimer(timer: Timer): void {
    this.timers.push(timer);
  }

  clearTimers(): void {
    this.timers = [];
  }

  update(deltaT: number): void {
    const { timers } = this;
    for (let at = 0, count = timers.length; at < count; at++) {
      if (timers[at].state === TimerState.ACTIVE) timers[at].update(deltaT);
    }
  }
}

/** Its fields have Wolfie2D's names, since code that is not type-checked can reach them. */
export class Timer {
  state: keyof typeof TimerState = TimerState.STOPPED;
  protected timeLeft = 0;
  protected numRuns = 0;

  constructor(
    protected totalTime: number,
    protected onEnd?: () => void,
    protected loop: boolean = false,
  ) {
    TimerManager.getInstance().addTimer(this);
  }

  start(time: number = this.totalTime): void {
    this.timeLeft = this.totalTime = time;
    this.state = TimerState.ACTIVE;
  }

  reset(): void {
    this.timeLeft = this.totalTime;
    this.numRuns = 0;
  }

  pause(): void {
    this.state = TimerState.PAUSED;
  }

  isStopped(): boolean {
    return this.state === TimerState.STOPPED;
  }

  isPaused(): boolean {
    return this.state === TimerState.PAUSED;
  }

  hasRun(): boolean {
    return this.numRuns > 0;
  }

  update(deltaT: number): void {
    if (this.state !== TimerState.ACTIVE) return;
    this.timeLeft -= deltaT * 1000;
    if (this.timeLeft <= ROUNDING) this.end();
  }

  toString(): string {
    return `Timer(${this.state}, ${Math.round(this.timeLeft)} of ${this.totalTime} ms left)`;
  }

  protected end(): void {
    this.timeLeft = 0;
    this.state = TimerState.STOPPED;
    this.numRuns++;
    if (this.onEnd) this.onEnd();
    if (this.loop) this.start();
  }
}
