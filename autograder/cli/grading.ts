import type { Assignment } from "../catalog/assignment";
import type { Grader } from "../runner/grader";
import { nodeGrader } from "../runner/node-grader";
import type { GradeRequest } from "../runner/run-checks";
import { gradeForStudent, type Graded } from "../runner/verdicts";
import { loadSubmission } from "../submission/load-submission";
import type { Submission } from "../submission/submission";
import { DEFAULT_SEED, type CodeOptions } from "./options";

export function requestFor(
  assignment: Assignment,
  options: CodeOptions,
  { setup, notes }: Submission = loadSubmission(assignment, options),
): GradeRequest {
  return { assignment, setup, notes, seed: options.seed ?? DEFAULT_SEED };
}

/** Every file is still as it was handed out. */
export function isUntouched({ setup }: GradeRequest): boolean {
  return Object.entries(setup.files).every(([file, text]) => setup.pack.stubs[file] === text);
}

export async function withGrader<T>(work: (grader: Grader) => Promise<T>): Promise<T> {
  const grader = nodeGrader();
  try {
    return await work(grader);
  } finally {
    grader.close();
  }
}

/** One at a time, in one Worker, which keeps the command's memory low. */
export function gradeEach(
  assignments: readonly Assignment[],
  options: CodeOptions,
): Promise<Graded[]> {
  return withGrader(async (grader) => {
    const all: Graded[] = [];
    for (const assignment of assignments) {
      all.push(await gradeForStudent(grader, requestFor(assignment, options)));
    }
    return all;
  });
}
