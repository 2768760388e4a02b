import type { Clip } from "../../engine/core/clip";
import { UserError } from "../../engine/core/fault";
import type { Machine } from "../../engine/sandbox/machine";
import { heartbeatBy, type Service } from "../../engine/sandbox/worker-link";
import type { Evidence } from "./grading";
import type { CheckResult, Result } from "./result";
import { runChecks, type GradeRequest } from "./run-checks";

export type GradeReply =
  | { type: "alive" }
  | { type: "started"; checkId: string }
  | { type: "verdict"; check: CheckResult; hasClip: boolean; crashed: boolean }
  | { type: "refused"; message: string }
  | { type: "done"; result: Result; clip?: Clip };

/** The Worker's side of grading. */
export const checkService: Service<GradeRequest, GradeReply> = (reply, wasm) => {
  const machines = new Map<string, Machine>();
  const heartbeat = heartbeatBy(() => reply({ type: "alive" }));

  async function grade(request: GradeRequest): Promise<GradeReply> {
    let failure: { check: CheckResult; evidence: Evidence } | undefined;
    const result = await runChecks(request, {
      wasm: await wasm,
      machines,
      heartbeat,
      onStart: (checkId) => reply({ type: "started", checkId }),
      onVerdict: (check, { evidence, crashed = false } = {}) => {
        const hasClip = check.status === "failed" && Boolean(evidence?.play.frames.length);
        if (hasClip && evidence && check.id === request.only) failure = { check, evidence };
        reply({ type: "verdict", check, hasClip, crashed });
      },
    });
    if (!failure || !request.wantsClip) return { type: "done", result };
    const { failureClip } = await import("./make-clip");
    return { type: "done", result, clip: await failureClip(request, { ...failure, heartbeat }) };
  }

  return async (request) => {
    try {
      reply(await grade(request));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      reply({ type: "refused", message: error.message });
    }
  };
};
