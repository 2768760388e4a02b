/** A fault of the grader's own. It must never be turned into a grade. */
export class GraderFault extends Error {}
