import type { Result } from "../../runner/result";
import type { Comment } from "../marking/comments";

export type Status = "graded" | "nothing handed in" | "needs a look";

/** What goes in the gradebook: the result after lateness and adjustments. */
export interface FinalMark {
  score: number;
  maxScore: number;
  grade: string | null;
}

/** An item of the settings' `manual`. */
export interface ManualMark {
  id: string;
  title: string;
  /** Null while it is open. */
  points: number | null;
  maxPoints: number;
  marker: string | null;
}

/** All that markers wrote. `markingForStudent` gives what the student may see of it. */
export interface StudentMarking {
  comments: Comment[];
  manual: ManualMark[];
  /** The record's result has these verdicts already. */
  overruled: { check: string; passes: boolean; reason: string }[];
}

export interface StudentRecord {
  name: string;
  /** The roster's id for the student, or else the download's. */
  id: string | null;
  /** ISO 8601, with the offset of the course's time zone. */
  submittedAt: string | null;
  lateDays: number | null;
  /** Why there is no mark. For the instructor alone: it may name other students. */
  problem: string | null;
  /** The checks' verdicts under the course's points. Provisional unless the status is "graded". */
  result: Result | null;
  status: Status;
  /** Set exactly when the status is "graded". */
  mark: FinalMark | null;
  graceDaysUsed: number;
  /** Which attempt, lateness, what markers did. About this student alone, and fit for them to read. */
  remarks: string[];
  /** Where the graded attempt is in the download. Partners in a group share it. */
  source: string | null;
  /** Unique in the class, and safe as a file name on any system. */
  slug: string;
  /** Left out if there is none. */
  marking?: StudentMarking;
  /** Set where the only reason to need a look is an open item of `manual`. */
  isOnlyUnmarked?: true;
}

/** `results.json`. The same input gives the same bytes. */
export interface ClassResults {
  format: 1;
  assignment: string;
  /** Sorted by name. */
  students: StudentRecord[];
}
