import { StudentFault, type Problem } from "../core/fault";
import type { Frame } from "../core/frame";
import type { Machine } from "../sandbox/machine";
import { Session, type SessionOptions } from "../sandbox/session";
import type { Action, Script } from "./script";
import { Trace } from "./trace";
import type { TracedCode } from "./traced-code";

/** Probes are calls, and so steps. Traced code may take this many times the usual number. */
const STEPS_PER_TRACED_STEP = 32;

export interface TracerOptions {
  /** Its other plays must have ended. */
  machine: Machine;
  code: TracedCode;
  /** Objects show their contents from this tick on, which is several times slower. */
  previewFrom?: number;
  /** Tracing stops after this tick, and the rig's calls that follow it. */
  lastTick?: number;
  onFrame?: (frame: Frame) => void;
  /** Called before each action, for a watchdog. */
  heartbeat?: () => void;
}

/** Allows a recording session the steps that its probes take. */
export function stepAllowance(): NonNullable<SessionOptions["tracing"]>["countsSteps"] {
  let reports = 0;
  return () => ++reports % STEPS_PER_TRACED_STEP === 0;
}

/** Runs a script again with every line recorded. A live game goes on with `run`. */
export class Tracer {
  readonly trace: Trace;
  private session?: Session;
  /** Set for an action that is known to fail: an endless loop need not be given extra steps. */
  private expectsFault = false;

  constructor(
    script: Script,
    private readonly options: TracerOptions,
  ) {
    const { machine, code, previewFrom } = options;
    const { entry, seed, luck, actions, fault } = script;
    this.trace = new Trace(code.sites);
    const allowance = stepAllowance();
    const tracing = {
      onOpen: (session: Session) => void (this.session = session),
      countsSteps: () => this.expectsFault || allowance(),
    };
    const codebase = code.recording(previewFrom);
    this.attempt(0, actions.length === 0 ? fault : undefined, () => {
      new Session({ machine, codebase, entry, seed, luck, print: () => true, tracing });
    });
    this.run(actions, fault);
  }

  /** `fault` is what the last action met when it ran untraced. */
  run(actions: readonly Action[], fault?: Problem): void {
    const { session, trace } = this;
    const { lastTick = Infinity, onFrame, heartbeat } = this.options;
    for (const [at, action] of actions.entries()) {
      if (!session || trace.fault) return;
      const tick = session.tick + ("call" in action ? 0 : 1);
      if (tick > lastTick) return;
      heartbeat?.();
      this.attempt(tick, at === actions.length - 1 ? fault : undefined, () => {
        if ("call" in action) return void session.call(action.call, action.values);
        const frames: Frame[] = [];
        session.advance([action], frames);
        trace.addFrame(frames[0]);
        onFrame?.(frames[0]);
      });
    }
  }

  private attempt(tick: number, known: Problem | undefined, work: () => void): void {
    this.expectsFault = known !== undefined;
    try {
      work();
    } catch (error) {
      if (!(error instanceof StudentFault)) throw error;
      this.trace.fault = error.problem;
    }
    this.trace.fault = known ?? this.trace.fault;
    this.trace.add(tick, this.session?.drainTrace() ?? new Float64Array());
  }
}
