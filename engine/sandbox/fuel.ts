import type { Limit } from "./explain";
import { MAX_STEPS_AT_ONCE, SLOW_LOOP_SECONDS, STEPS_PER_REPORT, STEPS_PER_TICK } from "./limits";
import { Stopwatch } from "./stopwatch";

/** Counts steps and not time, so that the same code is stopped at the same point on any machine. */
export class Fuel {
  /** Why the code was stopped, once it has been. */
  exhausted?: Limit;
  private left = MAX_STEPS_AT_ONCE;
  private spent = 0;
  private busy?: Stopwatch;

  /** Call before each entry into the sandbox. */
  refill(): void {
    this.left = Math.min(MAX_STEPS_AT_ONCE, this.left + STEPS_PER_TICK);
    this.spent = 0;
    this.busy = undefined;
  }

  /** QuickJS's interrupt handler: true stops the code. */
  burn(): boolean {
    // Timed from the second report, which a normal tick never reaches, however busy the machine.
    if (this.spent === STEPS_PER_REPORT) this.busy = new Stopwatch();
    this.spent += STEPS_PER_REPORT;
    this.left -= STEPS_PER_REPORT;
    if (this.busy && this.busy.seconds > SLOW_LOOP_SECONDS) this.exhausted ??= "seconds";
    if (this.left < 0) this.exhausted ??= this.spent > MAX_STEPS_AT_ONCE / 2 ? "steps" : "slowness";
    return this.exhausted !== undefined;
  }
}
