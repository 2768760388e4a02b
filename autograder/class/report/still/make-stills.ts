import type { Clip } from "../../../../engine/core/clip";
import { withOwnPictures } from "../../../../engine/core/clip-pictures";
import type { Assets } from "../../../../engine/core/media";
import type { Evidence } from "../../../checks/grading";
import type { WorkerTools } from "../../../runner/lab";
import { failureClip } from "../../../runner/make-clip";
import type { CheckResult } from "../../../runner/result";
import { runChecks, type GradeRequest } from "../../../runner/run-checks";
import type { Still } from "./still";
import type { StillPainter } from "./still-painter";

export interface StillsTask {
  type: "stills";
  /** The checks that need no picture. */
  skip: string[];
  /** The student's own pictures. */
  own: Assets;
}

/** Runs the failed checks again, and paints one frame for each. */
export async function makeStills(
  request: GradeRequest,
  { skip, own }: StillsTask,
  { painter, ...tools }: WorkerTools & { painter: StillPainter },
): Promise<Still[]> {
  const { heartbeat } = tools;
  const { assignment } = request;
  const clips: { check: CheckResult; crashed: boolean; clip: Promise<Clip> }[] = [];
  await runChecks(
    { ...request, assignment: { ...assignment, skip: [...assignment.skip, ...skip] } },
    {
      ...tools,
      onParsing: heartbeat,
      onStart: heartbeat,
      onVerdict: (check, { evidence, crashed = false } = {}) => {
        if (check.status !== "failed" || !evidence?.play.frames.length) return;
        const lastFrame: Evidence = { ...evidence, from: Infinity };
        const clip = failureClip(request, { check, evidence: lastFrame, heartbeat });
        clips.push({ check, crashed, clip });
      },
    },
  );
  return Promise.all(
    clips.map(async ({ check, crashed, clip: made }) => {
      const clip = withOwnPictures(await made, own);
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
