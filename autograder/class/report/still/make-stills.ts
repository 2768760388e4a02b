import type { Clip } from "../../../../engine/core/clip";
import { withOwnPictures } from "../../../../engine/core/clip-pictures";
import type { Assets } from "../../../../engine/core/media";
import { failureFrameOf, type FailureFrame } from "../../../runner/failure-frame";
import type { WorkerTools } from "../../../runner/lab";
import { failureClip } from "../../../runner/make-clip";
import { runChecks, type GradeRequest } from "../../../runner/run-checks";
import type { Still } from "./still";
import type { StillPainter } from "./still-painter";

export interface StillsTask {
  type: "stills";
  /** The checks that need no picture. */
  skip: string[];
  /** The student's own pictures. */
  own: Assets;
  /** Kept from grading. If left out, the failed checks are run again. */
  frames?: FailureFrame[];
}

/** Paints one frame for each failed check. */
export async function makeStills(
  request: GradeRequest,
  { skip, own, frames }: StillsTask,
  { painter, ...tools }: WorkerTools & { painter: StillPainter },
): Promise<Still[]> {
  const { heartbeat } = tools;
  const failures =
    frames?.filter(({ check }) => !skip.includes(check.id)) ??
    (await failAgain(request, skip, tools));
  return Promise.all(
    failures.map(async ({ check, crashed, frame, marks }) => {
      const evidence = { play: { frames: [frame], inputs: [] }, tick: frame.tick, marks };
      const made = await failureClip(request, { check, evidence, heartbeat });
      const clip = withOwnPictures(made, own);
      const png = Buffer.from(painter.paint(clip, heartbeat)).toString("base64");
      return {
        check: check.id,
        message: check.message,
        png,
        caption: captionOf(clip, crashed && check.location !== undefined),
      };
    }),
  );
}

async function failAgain(
  { assignment, ...request }: GradeRequest,
  skip: string[],
  tools: WorkerTools,
): Promise<FailureFrame[]> {
  const failures: FailureFrame[] = [];
  await runChecks(
    { ...request, assignment: { ...assignment, skip: [...assignment.skip, ...skip] } },
    {
      ...tools,
      onParsing: tools.heartbeat,
      onStart: tools.heartbeat,
      onVerdict: (check, cause) => {
        const failure = failureFrameOf(check, cause);
        if (failure) failures.push(failure);
      },
    },
  );
  return failures;
}

function captionOf({ frames: [{ tick, commands }], marks }: Clip, crashed: boolean): string {
  const has = (role: string): boolean => marks.some((mark) => mark.role === role);
  return [
    crashed ? `The last frame before your code stopped, on tick ${tick}.` : `Tick ${tick}.`,
    commands.length === 0 && "Nothing was drawn.",
    has("culprit") && "Red marks what was wrong.",
    has("expected") && "Green marks what was expected.",
  ]
    .filter(Boolean)
    .join(" ");
}
