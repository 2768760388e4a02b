import { StudentFault, type Forgiven } from "../../engine/core/fault";
import type { Frame } from "../../engine/core/frame";
import type { Input } from "../../engine/core/input";
import { Session, type SessionOptions } from "../../engine/sandbox/session";
import type { Script } from "../../engine/trace/script";
import type { PrintedLine } from "../../engine/trace/step";
import type { TracedCode } from "../../engine/trace/traced-code";
import { shortened } from "../../engine/trace/values";
import type { Evidence } from "../checks/grading";
import type { WorkerTools } from "../runner/lab";
import { Play } from "../runner/play";
import type { Result } from "../runner/result";
import { runChecks, type GradeRequest } from "../runner/run-checks";

export interface WatchedPlay {
  script: Script;
  /** The check that started it. Later ones may read it too. */
  checkId: string;
  /** Two for each site: its runs, or a test's trues and falses. */
  counts: Float64Array;
  forgiven: Forgiven[];
}

export interface Cause {
  /** The play that the check's evidence is from, with `tick` and `marks`, if it is from a real one. */
  play?: WatchedPlay;
  evidence?: Omit<Evidence, "play">;
  crashed: boolean;
}

export interface WatchedChecks {
  result: Result;
  plays: WatchedPlay[];
  /** By the id of each check that did not pass. */
  causes: Map<string, Cause>;
  firstPrinted: PrintedLine[];
}

export interface WatchTools extends WorkerTools {
  /** Hears every frame of every check's play. */
  onFrame?: (frame: Frame) => void;
}

const MAX_FIRST_PRINTED = 20;
const MAX_PRINTED_LENGTH = 300;

/** Writes down what is asked of it, so that it can be run again. */
class ScriptedSession extends Session {
  constructor(
    options: SessionOptions,
    private readonly script: Script,
  ) {
    super(options);
  }

  override advance(inputsByTick: readonly (readonly Input[])[], into: Frame[]): void {
    if (this.script.fault) return super.advance(inputsByTick, into);
    const before = this.tick;
    try {
      noteFault(this.script, () => super.advance(inputsByTick, into));
    } finally {
      this.script.actions.push(...inputsByTick.slice(0, this.tick - before + 1));
    }
  }

  override call(name: string, values: unknown[]): unknown {
    if (!this.script.fault)
      this.script.actions.push({ call: name, values: structuredClone(values) });
    return noteFault(this.script, () => super.call(name, values));
  }
}

function noteFault<T>(script: Script, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof StudentFault) script.fault ??= error.problem;
    throw error;
  }
}

/** Runs the checks with each line counted, and keeps the script of every play. */
export async function watchChecks(
  request: GradeRequest,
  { onFrame, ...tools }: WatchTools,
  code: TracedCode,
): Promise<WatchedChecks> {
  const codebase = code.counting();
  const plays: WatchedPlay[] = [];
  const causes = new Map<string, Cause>();
  const byInputs = new WeakMap<object, WatchedPlay>();
  const running = new Map<WatchedPlay, Session>();
  const firstPrinted: PrintedLine[] = [];
  let checkId = "";

  function takeCounts(): void {
    for (const [watched, session] of running)
      Object.assign(watched, { counts: session.drainTrace(), forgiven: session.forgiven });
    running.clear();
  }

  const result = await runChecks(request, {
    ...tools,
    playWatcher: {
      beforeEnd: takeCounts,
      start: (options, hooks) => {
        const { entry, seed, luck } = options;
        const script: Script = { entry, seed, luck, actions: [] };
        const watched: WatchedPlay = { script, checkId, counts: new Float64Array(), forgiven: [] };
        plays.push(watched);
        const onOpen = (session: Session): void => void running.set(watched, session);
        const print: SessionOptions["print"] = (text, origin) => {
          if (firstPrinted.length < MAX_FIRST_PRINTED) {
            const { tick, location } = origin();
            firstPrinted.push({ tick, text: shortened(text, MAX_PRINTED_LENGTH), ...location });
          }
          return options.print(text, origin);
        };
        const counted = {
          ...options,
          codebase,
          print,
          tracing: { onOpen, countsSteps: () => true },
        };
        const keep = (frame: Frame): Frame => {
          onFrame?.(frame);
          return hooks.keep?.(frame) ?? frame;
        };
        const session = noteFault(script, () => new ScriptedSession(counted, script));
        const play = new Play(session, { ...hooks, keep });
        byInputs.set(play.inputs, watched);
        return play;
      },
    },
    onParsing: tools.heartbeat,
    onStart: (id) => void (checkId = id),
    onVerdict: ({ id, status }, { evidence, crashed = false } = {}) => {
      takeCounts();
      if (status === "passed") return;
      const play = evidence && byInputs.get(evidence.play.inputs);
      const { tick = 0, causeTick, from, marks = [] } = evidence ?? {};
      causes.set(id, { crashed, play, evidence: play && { tick, causeTick, from, marks } });
    },
  });
  return { result, plays, causes, firstPrinted };
}
