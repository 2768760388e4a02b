import type { CheckResult } from "../../runner/result";

/** What was seen, without the numbers and names that differ from student to student. */
export function gistOf(message: string): string {
  return message.split("\n")[0].replace(/"[^"]*"|`[^`]*`|-?\d+(\.\d+)?( \w+)?/g, "#");
}

/** Equal for students whom the report puts in one group. */
export function mistakeOf(checkId: string, message: string): string {
  return `${checkId} ${gistOf(message)}`;
}

export function mistakesIn(checks: readonly CheckResult[] = []): string[] {
  return checks
    .filter(({ status }) => status === "failed")
    .map(({ id, message }) => mistakeOf(id, message));
}
