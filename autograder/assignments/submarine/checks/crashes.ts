// Keeps an error in one part of the student's code from costing the checks of another.
import { StudentFault, type Lab } from "arcade-workbench/checks";

/**
 * A play runs only in the check that starts it. This does a later check's share of one now, and
 * keeps the outcome for that check, so that a crash in it costs no other.
 */
export function workAhead<T>(lab: Lab, work: () => T): () => T {
  const outcome = lab.once(work);
  try {
    outcome();
  } catch {
    // `once` throws it again when it is asked for.
  }
  return outcome;
}

/** For evidence that a check can do without, from a scene whose crash another check reports. */
export function unlessCrashed<T>(lab: Lab, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StudentFault && lab.endPlays()) return undefined;
    throw error;
  }
}
