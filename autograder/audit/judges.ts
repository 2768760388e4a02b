import type { Result } from "../runner/result";
import { fits } from "./patterns";
import type { Expectations } from "./plan";

/** Says what is wrong with a result, if anything is. */
export type Judge = (result: Result) => string | undefined;

const LETTERS = ["F", "D-", "D", "D+", "C-", "C", "C+", "B-", "B", "B+", "A-", "A", "A+"];

/** One check fails, those that the mistake breaks do not pass, and every other one does. */
export function catches(mistake: Expectations & { caughtBy: string; breaks: string[] }): Judge {
  const { caughtBy, breaks } = mistake;
  return (result) => {
    const { status = "not a check" } = result.checks.find(({ id }) => id === caughtBy) ?? {};
    return complaint(result, [
      status !== "failed" && `${caughtBy} is ${status}`,
      ...differences(result, [caughtBy, ...breaks]),
      ...unmetExpectations(result, mistake),
    ]);
  };
}

/** Every check passes, but for the starred ones that the code is meant to miss. */
export function accepts(code: Expectations & { misses?: string[] } = {}): Judge {
  return (result) =>
    complaint(result, [
      result.level === "incomplete" && "it is incomplete",
      ...differences(result, code.misses ?? []),
      ...unmetExpectations(result, code),
    ]);
}

export const passesNothing: Judge = (result) =>
  complaint(result, [...differences(result, ["*"]), ...unmetExpectations(result, {})]);

export function failureMessages({ checks }: Result): string[] {
  const failed = checks.filter(({ status }) => status === "failed");
  return failed.map(({ id, message }) => `${id}: ${message}`);
}

type Flaw = string | false | undefined;

function complaint(result: Result, flaws: Flaw[]): string | undefined {
  const found = flaws.filter(Boolean);
  return found.length > 0 ? [...found, ...failureMessages(result)].join("\n") : undefined;
}

function differences({ checks }: Result, broken: string[]): Flaw[] {
  const isBroken = (id: string): boolean => broken.some((pattern) => fits(id, pattern));
  const ids = (passed: boolean): string[] =>
    checks.filter(({ status }) => (status === "passed") === passed).map(({ id }) => id);
  const list = (heading: string, names: string[]): Flaw =>
    names.length > 0 && `${heading}: [${names.join(", ")}]`;
  const unknown = broken.filter((pattern) => !checks.some(({ id }) => fits(id, pattern)));
  return [
    list("no such check", unknown),
    list("passes, but is listed as broken", ids(true).filter(isBroken)),
    list(
      "does not pass, but is not listed as broken",
      ids(false).filter((id) => !isBroken(id)),
    ),
  ];
}

function unmetExpectations(result: Result, wanted: Expectations): Flaw[] {
  const { gradeAtLeast, gradeAtMost, says, saysNot } = wanted;
  const { grade = "no letter", unsure } = result;
  const above = (letter: string): number => LETTERS.indexOf(grade) - LETTERS.indexOf(letter);
  const said = [...result.checks.map(({ message }) => message), ...result.notes, unsure].join("\n");
  const matches = (pattern: string): boolean => new RegExp(pattern, "i").test(said);
  return [
    wanted.unsure ? !unsure && "it is sure" : unsure && `it is unsure: ${unsure}`,
    gradeAtLeast && above(gradeAtLeast) < 0 && `it gets ${grade}, below ${gradeAtLeast}`,
    gradeAtMost && above(gradeAtMost) > 0 && `it gets ${grade}, above ${gradeAtMost}`,
    says && !matches(says) && `no message says /${says}/`,
    saysNot && matches(saysNot) && `a message says /${saysNot}/`,
  ];
}
