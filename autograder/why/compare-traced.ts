import type { Frame } from "../../engine/core/frame";
import type { Codebase } from "../../engine/sandbox/codebase";
import { Session } from "../../engine/sandbox/session";
import { TracedCode } from "../../engine/trace/traced-code";
import { stepAllowance } from "../../engine/trace/tracer";
import type { WorkerTools } from "../runner/lab";
import { Play } from "../runner/play";
import { runChecks, type GradeRequest } from "../runner/run-checks";

/** Runs the checks as they are, counted and recorded. Says what differs, if anything does. */
export async function compareTraced(
  request: GradeRequest,
  tools: WorkerTools,
): Promise<string | undefined> {
  const code = new TracedCode(request.setup);
  const plain = await outcomeOf(request, tools);
  const traced = {
    counted: await outcomeOf(request, tools, code.counting(), () => true),
    recorded: await outcomeOf(request, tools, code.recording(), stepAllowance()),
  };
  for (const [name, { verdicts, frames }] of Object.entries(traced)) {
    const changed = verdicts.find((verdict, at) => verdict !== plain.verdicts[at]);
    if (changed) return `when ${name}, ${changed}`;
    if (frames !== plain.frames) return `when ${name}, the frames differ`;
  }
  return undefined;
}

async function outcomeOf(
  request: GradeRequest,
  tools: WorkerTools,
  codebase?: Codebase,
  countsSteps = (): boolean => true,
): Promise<{ verdicts: string[]; frames: number }> {
  let frames = 0;
  const { checks } = await runChecks(request, {
    ...tools,
    playWatcher: {
      beforeEnd: () => {},
      start: (options, hooks) => {
        const tracing = { onOpen: () => {}, countsSteps };
        const session = new Session(codebase ? { ...options, codebase, tracing } : options);
        const keep = (frame: Frame): Frame => {
          frames = hash(JSON.stringify(frame), frames);
          session.drainTrace();
          return hooks.keep?.(frame) ?? frame;
        };
        return new Play(session, { ...hooks, keep });
      },
    },
    onParsing: tools.heartbeat,
    onStart: tools.heartbeat,
    onVerdict: () => {},
  });
  return { verdicts: checks.map(({ id, status }) => `${id} is ${status}`), frames };
}

function hash(text: string, start: number): number {
  let sum = start;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}
