import type { Frame } from "../../engine/core/frame";
import type { Mark } from "../../engine/core/marks";
import type { Evidence } from "../checks/grading";
import type { CheckResult } from "./result";

/** Copying a flooded frame would use up the time that a submission has for its checks. */
const MAX_STORED_COMMANDS = 200;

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

/** A copy as JSON keeps it, if it can. A course's check may put anything in, and must still grade. */
export function storable(failure: FailureFrame): FailureFrame | undefined {
  let isExact = true;
  const watch = (_key: string, value: unknown): unknown => {
    if (typeof value === "number" && !Number.isFinite(value)) isExact = false;
    return value;
  };
  try {
    const { commands, cues } = failure.frame;
    if (commands.length + cues.length > MAX_STORED_COMMANDS) return undefined;
    const json = JSON.stringify(failure, watch);
    return isExact ? (JSON.parse(json) as FailureFrame) : undefined;
  } catch {
    return undefined;
  }
}
