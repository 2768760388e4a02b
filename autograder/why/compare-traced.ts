import type { Frame } from "../../engine/core/frame";
import type { Codebase } from "../../engine/sandbox/codebase";
import { Session } from "../../engine/sandbox/session";
import { TracedCode } from "../../engine/trace/traced-code";
import { stepAllowance } from "../../engine/trace/tracer";
import type { WorkerTools } from "../runner/lab";
import { Play } from "../runner/play";
import type { Result } from "../runner/result";
import { runChecks, type GradeRequest } from "../runner/run-checks";
import { investigate, type Investigation } from "./investigate";

/** Recording is slow. "failure" records just the check that `why` explains, and those that it needs. */
export type Recorded = "all" | "failure";

export interface Comparison {
  investigation: Investigation;
  /** What tracing changed, which must be nothing. */
  change?: string;
}

interface Outcome {
  result: Result;
  frames: FrameHash;
}

/** Runs the checks as they are, counted as `why` runs them, and recorded. */
export async function compareTraced(
  request: GradeRequest,
  tools: WorkerTools,
  recorded: Recorded,
): Promise<Comparison> {
  const plain = await outcomeOf(request, tools);
  const frames = new FrameHash();
  const investigation = await investigate(request, { ...tools, onFrame: frames.add });
  const only = recorded === "failure" ? investigation.check?.id : undefined;
  const part = { ...request, only };
  const change =
    difference("counted", { result: investigation.result, frames }, plain) ??
    difference(
      "recorded",
      await outcomeOf(part, tools, new TracedCode(request.setup).recording()),
      only === undefined ? plain : await outcomeOf(part, tools),
    );
  return { investigation, change };
}

function difference(how: string, traced: Outcome, plain: Outcome): string | undefined {
  const changed = traced.result.checks.find(
    ({ status }, at) => status !== plain.result.checks[at].status,
  );
  if (changed) return `when ${how}, ${changed.id} is ${changed.status}`;
  return traced.frames.sum === plain.frames.sum ? undefined : `when ${how}, the frames differ`;
}

async function outcomeOf(
  request: GradeRequest,
  tools: WorkerTools,
  recording?: Codebase,
): Promise<Outcome> {
  const frames = new FrameHash();
  const tracing = { onOpen: () => {}, countsSteps: stepAllowance() };
  const result = await runChecks(request, {
    ...tools,
    playWatcher: {
      beforeEnd: () => {},
      start: (options, hooks) => {
        const session = new Session(
          recording ? { ...options, codebase: recording, tracing } : options,
        );
        const keep = (frame: Frame): Frame => {
          frames.add(frame);
          if (recording) session.drainTrace();
          return hooks.keep?.(frame) ?? frame;
        };
        return new Play(session, { ...hooks, keep });
      },
    },
    onParsing: tools.heartbeat,
    onStart: tools.heartbeat,
    onVerdict: () => {},
  });
  return { result, frames };
}

class FrameHash {
  sum = 0;

  readonly add = (frame: Frame): void => {
    const text = JSON.stringify(frame);
    let { sum } = this;
    for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
    this.sum = sum;
  };
}
