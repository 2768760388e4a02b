import { describeProblem } from "../../engine/core/fault";

/** A mistake in a course's own files. It is the grader's fault, and never costs a student. */
export class CourseMistake extends Error {
  /** `file` is a path inside the course. `cause` ends with the next step. */
  constructor(file: string, line: number | undefined, cause: string) {
    super(
      line ? describeProblem({ message: cause, location: { file, line } }) : `${file}: ${cause}`,
    );
  }
}
