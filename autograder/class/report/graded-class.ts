import type { Assignment } from "../../catalog/assignment";
import type { GraderPool } from "../../runner/node-grader";
import type { Submission } from "../../submission/submission";
import type { ClassResults, StudentRecord } from "../marks/results";
import type { AssignmentSettings } from "../settings/schema";
import type { OutsideWork } from "../similarity/outside-work";
import type { Addresses } from "./feedback/addresses";

/** What the reports are made from. */
export interface GradedClass {
  assignment: Assignment;
  settings: AssignmentSettings;
  results: ClassResults;
  /** The folder to write in. */
  out: string;
  graders: GraderPool;
  addresses: Addresses;
  outsideWork: OutsideWork[];
  /**
   * Reads the graded attempt from the download again, for a student who has a result.
   * Do not keep it: a class's submissions do not fit in memory together.
   */
  loadSubmission(student: StudentRecord): Submission | undefined;
}
