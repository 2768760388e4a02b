export const TICKS_PER_SECOND = 60;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** After a longer hitch the game slows down, so that the player is not run over unseen. */
const MAX_TICKS_AT_ONCE = 6;

/** Turns real time, at any display rate, into whole ticks. */
export class Pacer {
  private lastTick: number | null = null;

  /** The number of ticks that have come due by `now`, in milliseconds, since the last call. */
  due(now: number): number {
    this.lastTick ??= now - MS_PER_TICK;
    // Rounding, not flooring, keeps a 60 Hz display's jitter from giving 0 ticks and then 2.
    const ticks = Math.max(0, Math.round((now - this.lastTick) / MS_PER_TICK));
    this.lastTick += ticks * MS_PER_TICK;
    return Math.min(ticks, MAX_TICKS_AT_ONCE);
  }

  reset(): void {
    this.lastTick = null;
  }
}
