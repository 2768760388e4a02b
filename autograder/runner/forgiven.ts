import { describeProblem, type Problem } from "../../engine/core/fault";
import type { CheckResult } from "./result";

const MAX_NOTES = 3;

/** A check sees only that a sound is missing, where the kit knows that its name is misspelt. */
export function notesOnForgiven(mistakes: Problem[], results: CheckResult[]): string[] {
  if (results.every(({ status }) => status === "passed")) return [];
  const untold = mistakes.filter(
    ({ message }) => !results.some((it) => it.message.includes(message)),
  );
  const notes = untold.map((it) => `The game went on after a mistake. ${describeProblem(it)}`);
  return [...new Set(notes)].slice(0, MAX_NOTES);
}
