import type { Assets } from "../../../engine/core/media";
import type { WorkerTools } from "../../runner/lab";
import type { GradeRequest } from "../../runner/run-checks";
import { fingerprintsOf, handedOutRuns, type Fingerprints } from "../similarity/fingerprints";
import { demoClip } from "./demo-clip";
import { reportClipOf, type ReportClip } from "./report-clip";

/** The slow parts of a report. `own` is the student's own pictures. */
export type ReportTask = { type: "fingerprints" } | { type: "demo"; own: Assets };

/** Runs in the Workers that graded the class, where the parser and the sandbox are warm. */
export class ReportTaskRunner {
  private handedOut?: Set<number>;

  async run(
    task: ReportTask,
    work: GradeRequest,
    tools: WorkerTools,
  ): Promise<Fingerprints | ReportClip> {
    if (task.type === "fingerprints") {
      const { pack, files, repository } = work.setup;
      if (repository) return fingerprintsOf(files, new Set(), pack.layout?.fingerprints);
      this.handedOut ??= handedOutRuns(pack);
      return fingerprintsOf(files, this.handedOut);
    }
    const clip = await demoClip(work, tools);
    return "missing" in clip ? clip : reportClipOf(clip, task.own);
  }
}
