import { MS_PER_TICK } from "../../core/clock";
import { inspect } from "./inspect";
import { currentTick } from "./loop";
import { watchedPromiseGlobals } from "./rejections";
import { StudentMistake } from "./student-mistake";

interface Timer {
  dueTick: number;
  /** Set where the timer repeats. */
  everyTicks?: number;
  run: () => void;
}

/** Every game starts at noon on the first day of 2025. */
const START_TIME = 1735732800000;

const timers = new Map<number, Timer>();
let lastTimerId = 0;

function elapsed(): number {
  return currentTick() * MS_PER_TICK;
}

function now(): number {
  return START_TIME + Math.round(elapsed());
}

function scheduler(repeats: boolean): (callback: unknown, ms?: unknown) => number {
  return (callback, ms, ...extra: unknown[]) => {
    if (typeof callback !== "function") {
      throw new StudentMistake(
        `A timer needs a function to call, but it was given ${inspect(callback, 1)}. ` +
          "Pass the function's name without () after it.",
      );
    }
    const ticks = Math.max(1, Math.round(Number(ms) / MS_PER_TICK) || 0);
    timers.set(++lastTimerId, {
      dueTick: currentTick() + ticks,
      everyTicks: repeats ? ticks : undefined,
      run: () => void callback(...extra),
    });
    return lastTimerId;
  };
}

function cancel(id: number): void {
  timers.delete(id);
}

export function runTimers(): void {
  if (timers.size === 0) return;
  for (const [id, timer] of timers) {
    if (timer.dueTick > currentTick()) continue;
    if (timer.everyTicks) timer.dueTick += timer.everyTicks;
    else timers.delete(id);
    timer.run();
  }
}

/** The globals that tell the time or wait, running on the tick. */
export function tickDrivenGlobals(): object {
  const RealDate = Date;
  RealDate.now = now;
  const TickDate = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toUTCString(),
    construct: (_, values, subclass) =>
      Reflect.construct(RealDate, values.length > 0 ? values : [now()], subclass) as Date,
  });
  RealDate.prototype.constructor = TickDate;
  return {
    ...watchedPromiseGlobals(),
    Date: TickDate,
    performance: { now: elapsed },
    setTimeout: scheduler(false),
    setInterval: scheduler(true),
    clearTimeout: cancel,
    clearInterval: cancel,
  };
}
