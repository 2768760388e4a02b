import type { Assets } from "../../../engine/core/media";
import type { WorkerTools } from "../../runner/lab";
import type { GradeRequest } from "../../runner/run-checks";
import { fingerprintsOf, handedOutRuns, type Fingerprints } from "../similarity/fingerprints";
import { demoClip } from "./demo-clip";
import { exhibitOf, type Exhibit } from "./exhibit";

/** The slow parts of a report. `own` is the student's own pictures. */
export type Errand = { type: "fingerprints" } | { type: "demo"; own: Assets };

/** Runs in the Workers that graded the class, where the parser and the sandbox are warm. */
export class Errands {
  private handedOut?: Set<number>;

  async run(
    errand: Errand,
    work: GradeRequest,
    tools: WorkerTools,
  ): Promise<Fingerprints | Exhibit> {
    if (errand.type === "fingerprints") {
      this.handedOut ??= handedOutRuns(work.setup.pack);
      return fingerprintsOf(work.setup.files, this.handedOut);
    }
    const clip = await demoClip(work, tools);
    return "missing" in clip ? clip : exhibitOf(clip, errand.own);
  }
}
