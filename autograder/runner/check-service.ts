import type { Service } from "../../engine/sandbox/worker-link";
import type { CheckResult, Result } from "./result";
import { runChecks, type GradeRequest } from "./run-checks";

export type GradeReply =
  | { type: "alive" }
  | { type: "started"; checkId: string }
  | { type: "verdict"; check: CheckResult }
  | { type: "done"; result: Result };

const MS_BETWEEN_HEARTBEATS = 500;

/** The Worker's side of grading. */
export const checkService: Service<GradeRequest, GradeReply> = (reply, wasm) => {
  let lastHeartbeat = 0;
  const heartbeat = (): void => {
    if (performance.now() - lastHeartbeat < MS_BETWEEN_HEARTBEATS) return;
    lastHeartbeat = performance.now();
    reply({ type: "alive" });
  };
  return async (request) => {
    const result = await runChecks(request, {
      wasm: await wasm,
      heartbeat,
      onStart: (checkId) => reply({ type: "started", checkId }),
      onVerdict: (check) => reply({ type: "verdict", check }),
    });
    reply({ type: "done", result });
  };
};
