import type { Grading as AuthorsGrading } from "../checks/grading";
import type { Lab } from "./lab";

export type { CheckSpec, Evidence, Finding } from "../checks/grading";

export interface Grading extends AuthorsGrading {
  lab: Lab;
}

/** A fault of the grader's own. It must never be turned into a grade. */
export class GraderFault extends Error {}
