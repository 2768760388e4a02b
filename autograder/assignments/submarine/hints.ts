import type { Task } from "../tasks";

export const TASKS: readonly Task[] = [];
