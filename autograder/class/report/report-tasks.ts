import { fileURLToPath } from "node:url";
import type { WorkerTools } from "../../runner/lab";
import type { GradeRequest } from "../../runner/run-checks";
import { readAssets } from "../../system/installation";
import { fingerprintsOf, handedOutRuns, type WorkFingerprints } from "../similarity/fingerprints";
import type { LikeliestLine, LineTask } from "./likeliest-line";
import { makeStills, type StillsTask } from "./still/make-stills";
import type { Still } from "./still/still";
import { StillPainter } from "./still/still-painter";

/** The slow parts of a report. */
export type ReportTask = { type: "fingerprints" } | StillsTask | LineTask;

/** Runs in the Workers that graded the class, where the parser and the sandbox are warm. */
export class ReportTaskRunner {
  private handedOut?: Set<number>;
  private painter?: StillPainter;

  async run(
    task: ReportTask,
    work: GradeRequest,
    tools: WorkerTools,
  ): Promise<WorkFingerprints | Still[] | LikeliestLine> {
    if (task.type === "likeliestLine")
      return (await import("./find-likeliest-line")).findLikeliestLine(work, task, tools);
    if (task.type === "fingerprints") {
      const { pack, files, repository } = work.setup;
      this.handedOut ??= handedOutRuns(pack);
      return fingerprintsOf(files, this.handedOut, repository && pack.layout?.fingerprints);
    }
    const { game, folder } = work.assignment;
    this.painter ??= new StillPainter(
      game.screen,
      readAssets(fileURLToPath(new URL("assets", folder))),
    );
    return makeStills(work, task, { ...tools, painter: this.painter });
  }
}
