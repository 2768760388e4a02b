import type { WorkerTools } from "../../runner/lab";
import type { GradeRequest } from "../../runner/run-checks";
import { answerOf } from "../../why/answer";
import { investigate } from "../../why/investigate";
import type { LikeliestLine, LineTask } from "./likeliest-line";

/** Null for a line that the check's own message gives already, as it does for a syntax error. */
export async function findLikeliestLine(
  request: GradeRequest,
  { checkId, skip }: LineTask,
  tools: WorkerTools,
): Promise<LikeliestLine> {
  const { assignment, setup } = request;
  const inView = { ...assignment, skip: [...assignment.skip, ...skip] };
  const investigation = await investigate({ ...request, assignment: inView }, tools, checkId);
  const { check, isInText } = investigation;
  const suspect = answerOf(investigation, setup.files, []).suspects.at(0);
  if (!check || !suspect || isInText) return null;
  const { file, line, code, reason } = suspect;
  return { check: check.id, message: check.message, file, line, code, reason };
}
