import { TICKS_PER_SECOND } from "../../core/clock";
import { currentTick, StudentMistake, warnOnce } from "../stage";
import { requireFunction, requireWithin } from "./arguments";
import { noteChange } from "./phase";

interface Appointment {
  callback: () => void;
  /** Not rounded, so that an interval between two whole ticks does not drift. */
  dueTick: number;
  everyTicks?: number;
}

const MAX_APPOINTMENTS = 1000;
/** A longer wait was most likely meant as milliseconds, which `setTimeout` takes. */
const LONGEST_GAME_SECONDS = 120;
const appointments = new Set<Appointment>();
/** None is due before this tick, so most ticks need not look. */
let soonest = Infinity;

function book(appointment: Appointment): void {
  appointments.add(appointment);
  soonest = Math.min(soonest, Math.round(appointment.dueTick));
}

function ticksUntil(callback: unknown, seconds: unknown, caller: string): number {
  noteChange(caller);
  requireFunction(callback, `${caller}'s callback`);
  if (appointments.size >= MAX_APPOINTMENTS) {
    throw new StudentMistake(
      `${MAX_APPOINTMENTS} callbacks are already waiting. Each call of ${caller} adds one more, ` +
        "so call it once, and not on every tick.",
    );
  }
  const wait = requireWithin(seconds, 0, Infinity, `${caller}'s seconds`);
  if (wait > LONGEST_GAME_SECONDS) {
    warnOnce(
      `${caller} counts in seconds, and ${wait} is a long wait. Did you mean ${wait / 1000}?`,
    );
  }
  return Math.max(1, wait * TICKS_PER_SECOND);
}

/**
 * Calls a function once, later.
 * @param callback the function's name with no () after it, or an arrow function
 * @param seconds how long to wait
 * @example scheduleCallbackAfter(() => removeBeat(beat), 0.25);
 */
export function scheduleCallbackAfter(callback: () => void, seconds: number): void {
  const ticks = ticksUntil(callback, seconds, "scheduleCallbackAfter");
  book({ callback, dueTick: currentTick() + ticks });
}

/**
 * Calls a function over and over, until it is cancelled. The first call comes after one wait.
 * @param callback the function's name with no () after it
 * @param seconds how long to wait between calls
 */
export function scheduleCallbackEvery(callback: () => void, seconds: number): void {
  const ticks = ticksUntil(callback, seconds, "scheduleCallbackEvery");
  book({ callback, dueTick: currentTick() + ticks, everyTicks: ticks });
}

/**
 * Cancels every call of a function that is still waiting. It does no harm if there is none.
 * @param callback the very function that was scheduled
 */
export function cancelCallbackSchedule(callback: () => void): void {
  noteChange("cancelCallbackSchedule");
  requireFunction(callback, "cancelCallbackSchedule's callback");
  for (const appointment of appointments) {
    if (appointment.callback === callback) appointments.delete(appointment);
  }
}

export function runDueCallbacks(): void {
  if (currentTick() < soonest) return;
  for (const appointment of appointments) {
    if (Math.round(appointment.dueTick) > currentTick()) continue;
    if (appointment.everyTicks) appointment.dueTick += appointment.everyTicks;
    else appointments.delete(appointment);
    const { callback } = appointment;
    callback();
  }
  soonest = Infinity;
  for (const { dueTick } of appointments) soonest = Math.min(soonest, Math.round(dueTick));
}
