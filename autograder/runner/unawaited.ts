// An error in an async function stops only that function, so checks see just what it left undone.
import { describeProblem, type Problem } from "../../engine/core/fault";

const MAX_NOTES = 3;

function told(error: Problem): string {
  return `An async function or a promise stopped with an error. ${describeProblem(error)}`;
}

export function notesOnUnawaited(errors: Problem[]): string[] {
  return [...new Set(errors.map(told))].slice(0, MAX_NOTES);
}

/** The error comes first, as the likely cause of a failure that it came before. */
export function withUnawaited(failure: Problem, error: Problem | undefined): Problem {
  if (!error) return failure;
  const message = `${told(error)}\n${failure.message}`;
  const { location = failure.location } = error;
  return { message, ...(location && { location }), unsure: failure.unsure ?? error.unsure };
}
