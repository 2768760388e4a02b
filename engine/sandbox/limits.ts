/** A step is a function call or one turn of a loop. QuickJS reports in once per this many. */
export const STEPS_PER_REPORT = 10_000;
/** The most that loading, or any one tick, may take. */
export const MAX_STEPS_AT_ONCE = 5_000_000;
/** The most that ticks may take on average, so that slow code cannot stretch a run without end. */
export const STEPS_PER_TICK = 50_000;

export const MEMORY_MB = 64;
/** A larger stack overflows a Chromium Worker's own. */
export const STACK_BYTES = 128 * 1024;
export const MAX_SOURCE_BYTES = 256 * 1024;

/** Steps leave out time inside built-ins. A loop of slow ones is stopped after this long... */
export const SLOW_LOOP_SECONDS = 5;
/** ...and one that never returns, by ending its Worker after this long. */
export const WATCHDOG_SECONDS = 10;
/** The parser has this long for one file. The largest honest one takes under a second. */
export const PARSE_SECONDS = 5;
/** Once a submission's Worker has been ended, its next ones are given no longer than this. */
export const REPEATED_WATCHDOG_SECONDS = 2;
/** For all of a submission's parsing and checks. Honest work takes a few seconds. */
export const CHECKING_SECONDS = 30;
