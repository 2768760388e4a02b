import type { Lab } from "../../../runner/lab";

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
