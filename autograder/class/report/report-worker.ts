import type { Assets } from "../../../engine/core/media";
import type { Machine } from "../../../engine/sandbox/machine";
import { serveInNode } from "../../../engine/sandbox/node-worker";
import { heartbeatBy } from "../../../engine/sandbox/worker-link";
import type { GradeRequest } from "../../runner/run-checks";
import { builtFile } from "../../workspace/installation";
import { fingerprintsOf, handedOutRuns, type Fingerprints } from "../similarity/fingerprints";
import { demoClip } from "./demo-clip";
import { exhibitOf, type Exhibit } from "./exhibit";

export interface Job {
  type: "fingerprints" | "demo";
  request: GradeRequest;
  /** The student's own pictures. */
  own: Assets;
}

export type JobReply = { answer: Fingerprints | Exhibit } | "alive";

serveInNode<Job, JobReply>((reply, wasm) => {
  let handedOut: Set<number> | undefined;
  const machines = new Map<string, Machine>();
  const heartbeat = heartbeatBy(() => reply("alive"));
  return async ({ type, request, own }) => {
    reply("alive");
    if (type === "fingerprints") {
      handedOut ??= handedOutRuns(request.setup.pack);
      return reply({ answer: fingerprintsOf(request.setup.files, handedOut) });
    }
    const clip = await demoClip(request, { wasm: await wasm, heartbeat, machines });
    reply({ answer: "missing" in clip ? clip : exhibitOf(clip, own) });
  };
}, builtFile("quickjs.wasm"));
