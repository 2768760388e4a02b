import { describeProblem, type Problem } from "../../engine/core/fault";
import type { CheckSpec } from "../checks/grading";
import type { CheckResult } from "./result";

export interface Check extends CheckSpec {
  part: string;
  title: string;
}

/** The verdicts so far, and the rule that one cause gives one failure. */
export class Scorecard {
  readonly results: CheckResult[] = [];
  /** The first reason not to trust a lost point. */
  unsure?: string;
  /** For each check that did not pass, the failed check that is to blame. */
  private readonly causes = new Map<string, Check>();
  private readonly firstToMeet = new Map<string, Check>();

  /** Records the check as blocked if it is not to run at all. */
  blockIfUnready(check: Check, stopsAtFailure = false): CheckResult | undefined {
    const [firstCause] = this.causes.values();
    if (stopsAtFailure && firstCause) return this.block(check, firstCause);
    if (!check.needsProgress || this.results.some(({ status }) => status === "passed")) return;
    this.causes.set(check.id, check);
    return this.add(check, "blocked", { message: "This is checked once any other check passes." });
  }

  pass(check: Check): CheckResult {
    return this.add(check, "passed", { message: "" });
  }

  /** Only blocked, if a check that it needs is unmet too. */
  fail(check: Check, { unsure, ...problem }: Problem): CheckResult {
    const cause = this.unmetNeedOf(check);
    if (cause) return this.block(check, cause);
    this.unsure ??= unsure;
    this.causes.set(check.id, check);
    return this.add(check, "failed", problem);
  }

  /** The first check that runs into a fault in the code fails. The others wait for that one. */
  crash(check: Check, fault: Problem, explained: Problem): CheckResult {
    this.unsure ??= fault.unsure;
    // With no line to go by, the same words in another part may have another cause.
    const key = fault.location ? describeProblem(fault) : `${check.part}: ${fault.message}`;
    const cause = this.unmetNeedOf(check) ?? this.firstToMeet.get(key);
    if (cause) return this.block(check, cause);
    this.firstToMeet.set(key, check);
    return this.fail(check, explained);
  }

  private unmetNeedOf({ needs = [] }: Check): Check | undefined {
    return needs.map((id) => this.causes.get(id)).find(Boolean);
  }

  private block(check: Check, cause: Check): CheckResult {
    this.causes.set(check.id, cause);
    return this.add(check, "blocked", { message: `First make this pass: ${cause.title}` });
  }

  private add(check: Check, status: CheckResult["status"], problem: Problem): CheckResult {
    const { id, part, title, points: maxPoints = 1 } = check;
    const points = status === "passed" ? maxPoints : 0;
    const starred = title.endsWith("*");
    const result = { id, part, title, starred, status, points, maxPoints, ...problem };
    this.results.push(result);
    return result;
  }
}
