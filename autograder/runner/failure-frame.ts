import type { Frame } from "../../engine/core/frame";
import type { Mark } from "../../engine/core/marks";
import type { Evidence } from "../checks/grading";
import type { CheckResult } from "./result";

/** All that a picture of a failed check is painted from. */
export interface FailureFrame {
  check: CheckResult;
  /** The code stopped with an error, and this is the last frame before it. */
  crashed: boolean;
  frame: Frame;
  marks: Mark[];
}

/** Undefined unless the check failed with something to see. */
export function failureFrameOf(
  check: CheckResult,
  { evidence, crashed = false }: { evidence?: Evidence; crashed?: boolean } = {},
): FailureFrame | undefined {
  if (check.status !== "failed" || !evidence?.play.frames.length) return undefined;
  const { frames } = evidence.play;
  const frame = frames.findLast(({ tick }) => tick <= evidence.tick) ?? frames[0];
  return { check, crashed, frame, marks: evidence.marks };
}
