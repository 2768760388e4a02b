import type { Clip } from "../../../../engine/core/clip";
import { describeProblem, StudentFault } from "../../../../engine/core/fault";
import { Codebase } from "../../../../engine/sandbox/codebase";
import { withFewLooks } from "../../../runner/few-looks";
import { Lab, type WorkerTools } from "../../../runner/lab";
import { loadChecks, playDemo } from "../../../runner/load-checks";
import { makeClip } from "../../../runner/make-clip";
import type { GradeRequest } from "../../../runner/run-checks";
import type { NoClip } from "../data";

/** The assignment's robot plays the student's game, until it has finished or the game breaks. */
export async function demoClip(
  { assignment, setup, seed }: GradeRequest,
  tools: WorkerTools,
): Promise<Clip | NoClip> {
  const { id, screen } = assignment.game;
  const lab = new Lab({ ...tools, codebase: new Codebase(setup), seed, screen });
  await lab.reset();
  let fault: string | undefined;
  try {
    playDemo(await loadChecks(assignment, tools.readText), lab, { forMarking: true });
  } catch (error) {
    if (!(error instanceof StudentFault)) throw error;
    fault = describeProblem(error.problem);
  }
  const play = lab.latestPlay;
  if (!play?.tick) return { missing: `The game does not start. ${fault}` };
  const caption = fault === undefined ? "" : `The game stops here. ${fault}`;
  const frames = withFewLooks(play.frames);
  const footage = { assignment: id, title: "The game", caption, frames, inputs: play.inputs };
  return makeClip(footage, { assignment, setup }, tools.heartbeat);
}
