import { inspect } from "./inspect";

/** A mistake of the student's, told in a sentence that is shown as it is. */
export class StudentMistake extends Error {
  override name = "StudentMistake";
}

/** The code uses something that the original library has and our kit lacks, so it may be right. */
export class Unsupported extends Error {
  override name = "Unsupported";
}

/** Catches a bad number at the call that passes it. `what` reads like "A Rect's x". */
export function requireNumber(value: unknown, what: string): number {
  if (typeof value === "number" && value - value === 0) return value;
  throw new StudentMistake(
    `${what} must be a number, but it was given ${inspect(value, 1)}.${cause(value)}`,
  );
}

function cause(value: unknown): string {
  if (value === undefined)
    return " Look for a missing argument, a misspelt name, or a value that was never set.";
  if (typeof value !== "number") return "";
  return value !== value
    ? " NaN usually comes from arithmetic on something undefined, such as a misspelt name."
    : " Look for a division by zero.";
}
