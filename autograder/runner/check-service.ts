import type { Clip } from "../../engine/core/clip";
import { UserError } from "../../engine/core/fault";
import type { Machine } from "../../engine/sandbox/machine";
import type { Parsing } from "../../engine/sandbox/parse-files";
import { heartbeatBy, type Service } from "../../engine/sandbox/worker-link";
import type { Evidence } from "../checks/grading";
import { failureFrameOf, storable, type FailureFrame } from "./failure-frame";
import type { WorkerTools } from "./lab";
import type { ReadText } from "./load-checks";
import type { CheckResult, Result } from "./result";
import { runChecks, type GradeRequest } from "./run-checks";

export type GradeReply =
  | { type: "alive" }
  | Parsing
  | { type: "started"; checkId: string }
  | {
      type: "verdict";
      check: CheckResult;
      hasClip: boolean;
      crashed: boolean;
      frame?: FailureFrame;
    }
  | { type: "refused"; message: string }
  | { type: "answer"; answer: unknown }
  | { type: "done"; result: Result; clip?: Clip };

type RunTask = (request: GradeRequest, tools: WorkerTools) => Promise<unknown>;

/** The Worker's side of grading. */
export function checkService(
  readText: ReadText,
  runTask?: RunTask,
): Service<GradeRequest, GradeReply> {
  return (reply, wasm) => {
    const machines = new Map<string, Machine>();
    const heartbeat = heartbeatBy(() => reply({ type: "alive" }));
    return async (request) => {
      const tools = { wasm: await wasm, machines, heartbeat, readText };
      try {
        if (!request.task || !runTask) return reply(await grade(request, tools, reply));
        reply({ type: "alive" });
        reply({ type: "answer", answer: await runTask(request, tools) });
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        reply({ type: "refused", message: error.message });
      }
    };
  };
}

async function grade(
  request: GradeRequest,
  tools: WorkerTools,
  reply: (reply: GradeReply) => void,
): Promise<GradeReply> {
  let failure: { check: CheckResult; evidence: Evidence } | undefined;
  const result = await runChecks(request, {
    ...tools,
    onParsing: reply,
    onStart: (checkId) => reply({ type: "started", checkId }),
    onVerdict: (check, { evidence, crashed = false } = {}) => {
      const seen = failureFrameOf(check, { evidence, crashed });
      if (seen && evidence && check.id === request.only) failure = { check, evidence };
      const frame = seen && request.wantsFailureFrames ? storable(seen) : undefined;
      reply({ type: "verdict", check, hasClip: seen !== undefined, crashed, frame });
    },
  });
  if (!failure || !request.wantsClip) return { type: "done", result };
  const { failureClip } = await import("./make-clip");
  const clip = await failureClip(request, { ...failure, heartbeat: tools.heartbeat });
  return { type: "done", result, clip };
}
