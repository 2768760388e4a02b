import { STYLE_TASKS } from "../style/hints";
import type { Assignment } from "./assignment";

/** One piece of a handout, and the help for a student who is stuck on it. */
export interface Task {
  title: string;
  /** The ids of the checks that judge it. Each check belongs to one task. */
  checks: string[];
  /** From a nudge to a method. Never the code. */
  hints: [string, string] | [string, string, string];
}

/** An assignment's own tasks, then those of the style rules that all of them share. */
export async function loadTasks(assignment: Assignment): Promise<Task[]> {
  return [...(await assignment.loadHints()).TASKS, ...STYLE_TASKS];
}

export function taskOf(tasks: readonly Task[], checkId: string): Task | undefined {
  return tasks.find(({ checks }) => checks.includes(checkId));
}
