/** One piece of a handout, and the help for a student who is stuck on it. */
export interface Task {
  title: string;
  /** The ids of the checks that judge it. Each check belongs to one task. */
  checks: string[];
  /** From a nudge to a method. Never the code. */
  hints: string[];
}

export const MAX_HINTS = 3;

export function taskOf(tasks: readonly Task[], checkId: string): Task | undefined {
  return tasks.find(({ checks }) => checks.includes(checkId));
}
