// What a student is told when a limit in seconds stops their code. Each such verdict is unsure.
import { describeProblem, type Location, type Problem } from "../core/fault";
import { CHECKING_SECONDS } from "./limits";

const BY_THE_CLOCK = "A limit in seconds decided this, and time depends on the machine.";

export function timeout(problem: Problem): Problem {
  return { ...problem, unsure: `${BY_THE_CLOCK} ${describeProblem(problem)}` };
}

export function isTimeout({ unsure }: { unsure?: string }): boolean {
  return unsure?.startsWith(BY_THE_CLOCK) ?? false;
}

export const STUCK = timeout({
  message:
    "The code was stuck for seconds inside JavaScript's built-in functions. " +
    "Look for a huge array or string, or a regular expression that cannot finish.",
});

export const OUT_OF_TIME = timeout({
  message:
    `The code is too slow: the ${CHECKING_SECONDS} seconds that all checks share ran out here. ` +
    "Look for work that is done on every tick, such as searching or copying a very long list.",
});

/** How long a match takes depends on the engine, so another might have finished it. */
export function slowRegularExpression(location?: Location): Problem {
  const message =
    "A regular expression here takes too long to match. Look for a + or * inside a group that " +
    "is itself repeated, as in (a+)+.";
  const unsure = `A match was cut short, and might have ended. ${describeProblem({ message, location })}`;
  return { message, location, unsure };
}

export function tooSlowToParse(file: string, source: string): Problem {
  const lengths = source.split("\n").map(({ length }) => length);
  const line = lengths.indexOf(lengths.reduce((most, length) => Math.max(most, length))) + 1;
  const message =
    `${file} takes too long to read as TypeScript. Look for a very long chain of < signs, or ` +
    "brackets nested very deeply, starting with its longest line.";
  return timeout({ message, location: { file, line } });
}
