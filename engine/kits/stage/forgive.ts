import { host } from "./host";
import { currentTick } from "./loop";
import { StudentMistake } from "./student-mistake";

const told = new Set<string>();

/**
 * Does `work`. If that meets a mistake of the student's, the mistake is reported once for each
 * place, and the game goes on with `fallback`: one misspelt name must not cost the whole game.
 * @param topic what the mistake spoils, such as "sound", so that the right check can fail for it
 */
export function forgive<T>(topic: string, work: () => T, fallback: T): T {
  try {
    return work();
  } catch (error) {
    forgiveThrown(topic, error);
    return fallback;
  }
}

/** For a `catch` in code that runs too often to make a function for `forgive` each time. */
export function forgiveThrown(topic: string, error: unknown): void {
  if (!(error instanceof StudentMistake)) throw error;
  const { message, stack = "" } = error;
  if (!told.has(stack)) host.forgive(topic, message, stack, currentTick());
  told.add(stack);
}
