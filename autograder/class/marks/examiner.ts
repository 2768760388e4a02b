import { messageOf, UserError } from "../../../engine/core/fault";
import type { Pack } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../catalog/assignment";
import type { FailureFrame } from "../../runner/failure-frame";
import { checkingBudget, type Grader, type VerdictListener } from "../../runner/grader";
import { GraderFault } from "../../runner/grader-fault";
import type { Result } from "../../runner/result";
import { sameCode } from "../../submission/likeness";
import { assembleSubmission, type Submission } from "../../submission/submission";
import type { ResultCache } from "./cache";
import { lackedBy, unusableMedia } from "./missing-work";
import type { Attempt } from "../intake/download";
import { repaired, type AmendedAttempt } from "../marking/amend";

/** What came of one attempt, before the course's settings. */
export interface Examined {
  result?: Result;
  problems: string[];
  remarks: string[];
  how: "graded" | "cached" | "refused" | "grader fault";
}

export interface ExaminerOptions {
  assignment: Assignment;
  pack: Pack;
  seed: number;
  cache: Pick<ResultCache, "keyOf" | "get" | "put">;
}

type AnyGrader = Pick<Grader, "grade">;

/** Reads and grades one attempt at a time. Whatever goes wrong costs that student alone. */
export class Examiner {
  constructor(private readonly options: ExaminerOptions) {}

  load(attempt: Pick<AmendedAttempt, "entries" | "repairs">): Submission {
    const { assignment, pack } = this.options;
    return repaired(assembleSubmission(attempt.entries(), assignment, pack), attempt.repairs);
  }

  async examine(attempt: AmendedAttempt, earlier: Attempt[], grader: AnyGrader): Promise<Examined> {
    let submission: Submission;
    try {
      submission = this.load(attempt);
    } catch (error) {
      if (!(error instanceof UserError)) return graderFault(error);
      return { problems: [error.message], remarks: [], how: "refused" };
    }
    const untouched = this.untouched(submission);
    const isAllStubs =
      submission.isAsHandedOut ?? untouched.length === Object.keys(this.options.pack.stubs).length;
    const editedThen = (then: Submission): string[] => {
      const untouchedThen = this.untouched(then);
      return untouched.filter((path) => !untouchedThen.includes(path));
    };
    const lostWork =
      untouched.length > 0 ? this.onlyInEarlier(earlier, editedThen, "has no work in") : [];
    const problems = [...submission.ambiguities, ...lostWork];
    // The stubs' score would be a zero for work that nobody has seen.
    if (isAllStubs && problems.length > 0) return { problems, remarks: [], how: "refused" };
    const remarks = isAllStubs ? ["The files are just as they were handed out."] : [];
    const examined = await this.grade(submission, grader);
    const { result } = examined;
    // A file that was left out matters only if something failed, perhaps for want of it.
    if (result && result.level !== "excellent") {
      problems.push(...new Set([...submission.leftOut, ...unusableMedia(submission, result)]));
      if (lostWork.length === 0)
        problems.push(
          ...this.onlyInEarlier(earlier, lackedBy(submission), "needs and does not have"),
        );
    }
    return { ...examined, problems: [...examined.problems, ...problems], remarks };
  }

  /** The result of the untouched stubs. */
  async gradeStubs(grader: AnyGrader): Promise<Result> {
    const { result, problems } = await this.grade(this.load({ entries: () => [] }), grader);
    if (!result) throw new GraderFault(problems[0]);
    return result;
  }

  async grade({ setup, notes }: Submission, grader: AnyGrader): Promise<Examined> {
    const { assignment, seed, cache } = this.options;
    const request = { assignment, setup, notes, seed };
    const key = cache.keyOf(request);
    const cached = cache.get(key);
    if (cached) return { result: cached, problems: [], remarks: [], how: "cached" };
    let result: Result;
    const failures = new Map<string, FailureFrame | undefined>();
    const keepFrame: VerdictListener = ({ id }, hasClip, _crashed, frame) => {
      if (hasClip) failures.set(id, frame);
    };
    try {
      // A Worker that died may have been worn down by the submissions before this one.
      const budget = checkingBudget();
      const tryOnce = (): Promise<Result> =>
        grader.grade({ ...request, wantsFailureFrames: true }, keepFrame, budget);
      result = await tryOnce().catch(tryOnce);
    } catch (error) {
      return graderFault(error);
    }
    const frames = [...failures.values()];
    // A limit in seconds makes a result unsure, and a slow machine must not fix its verdict for good.
    if (!result.unsure) cache.put(key, result, frames.every((it) => !!it) ? frames : undefined);
    return { result, problems: [], remarks: [], how: "graded" };
  }

  private untouched({ setup: { files, pack } }: Submission): string[] {
    return Object.keys(pack.stubs).filter((path) => sameCode(files[path], pack.stubs[path]));
  }

  /** Attempts are never mixed, but a student who uploads one file at a time must not just lose one. */
  private onlyInEarlier(
    earlier: Attempt[],
    lostSince: (then: Submission) => string[],
    verb: string,
  ): string[] {
    for (const attempt of earlier.toReversed()) {
      try {
        const lost = lostSince(this.load(attempt));
        if (lost.length === 0) continue;
        return [
          `This attempt ${verb} ${lost.join(", ")}, but an earlier one has: ${attempt.source}.`,
        ];
      } catch {
        continue;
      }
    }
    return [];
  }
}

function graderFault(error: unknown): Examined {
  const problem = `The grader itself failed, through no fault of the student's: ${messageOf(error)}`;
  return { problems: [problem], remarks: [], how: "grader fault" };
}
