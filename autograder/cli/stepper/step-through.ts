import { overlayAssets } from "../../../engine/core/media";
import { TraceClient } from "../../../engine/debugger/trace-client";
import { nodeSpawner } from "../../../engine/sandbox/node-worker";
import { FramePainter } from "../../../engine/terminal/paint/frame-painter";
import { runView } from "../../../engine/terminal/run-view";
import { findAssignment, loadGivenAssets } from "../../catalog";
import { builtFile } from "../../system/installation";
import { codePlace, loadSubmission } from "../../submission/load-submission";
import { watchWork } from "../../workspace/watch";
import type { WatchingOptions } from "../options";
import type { Explanation } from "../why-answer";
import { FailurePicture } from "./failure-picture";
import { Stepper } from "./stepper";
import { StepperView } from "./stepper-view";

/** Shows a failure's code and picture until the student quits. It starts at a suspect, from 0. */
export async function stepThrough(
  explanation: Explanation,
  options: WatchingOptions,
  suspect = 0,
): Promise<void> {
  const assignment = findAssignment(explanation.result.assignment);
  const { id, screen } = assignment.game;
  const { setup, investigation } = explanation;
  const assets = overlayAssets(loadGivenAssets(id), loadSubmission(assignment, options).assets);
  const files = { ...setup.files, ...setup.pack.given };
  let view: StepperView | undefined;
  const client = new TraceClient({
    spawn: nodeSpawner(builtFile("node", "trace-worker.js")),
    onProgress: () => {},
    onBetterTrace: () => view?.refresh(),
  });
  const watcher = watchWork(codePlace(assignment, options), {
    poll: options.poll,
    onChange: () => view?.noteSave(),
  });
  try {
    await runView((host) => {
      const painter = new FramePainter({ screen, assets, files, plain: host.plain });
      const picture = new FailurePicture(painter, screen, investigation);
      return (view = new StepperView(new Stepper(explanation, client, suspect), picture, host));
    });
  } finally {
    client.close();
    await watcher.close();
  }
}
