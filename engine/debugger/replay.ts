import type { Frame } from "../core/frame";
import { Machine } from "../sandbox/machine";
import type { Script } from "../trace/script";
import type { Trace } from "../trace/trace";
import type { TracedCode } from "../trace/traced-code";
import { Tracer } from "../trace/tracer";

export interface ReplayTools {
  wasm: WebAssembly.Module;
  code: TracedCode;
  /** Called between slices of work, with the share of it that is done. */
  onProgress: (share: number) => void;
}

/** A question waits for at most one slice. */
const MS_PER_SLICE = 8;
/** More than a failure's clip has. */
const KEPT_FRAMES = 240;

/** One traced run of a script. It runs in slices, so that its Worker can answer meanwhile. */
export class Replay {
  /** The latest, by tick. */
  readonly frames = new Map<number, Frame>();
  isAbandoned = false;

  private readonly tracer: Tracer;
  private actionsRun = 0;

  private constructor(
    script: Script,
    machine: Machine,
    private readonly tools: ReplayTools,
    readonly previewFrom: number,
  ) {
    const fault = script.actions.length === 0 ? script.fault : undefined;
    const onFrame = (frame: Frame): void => {
      this.frames.set(frame.tick, frame);
      this.frames.delete(frame.tick - KEPT_FRAMES);
    };
    const options = { machine, code: tools.code, previewFrom, onFrame };
    this.tracer = new Tracer({ ...script, actions: [], fault }, options);
  }

  /** Objects show their contents from the tick `previewFrom` on. */
  static async start(script: Script, tools: ReplayTools, previewFrom: number): Promise<Replay> {
    return new Replay(script, await Machine.create(tools.wasm), tools, previewFrom);
  }

  get trace(): Trace {
    return this.tracer.trace;
  }

  /** Whether it still has the records of a tick. One that ran no line counts too. */
  holds(tick: number): boolean {
    return this.trace.keptTicks.includes(tick);
  }

  /** `script` may have grown since the last call, as a live game's does. */
  async runTo(lastTick: number, { actions, fault }: Script): Promise<void> {
    const { trace } = this;
    let sliceStart = performance.now();
    while (this.actionsRun < actions.length && !trace.fault && !this.isAbandoned) {
      const action = actions[this.actionsRun];
      if (!("call" in action) && trace.lastTick >= lastTick) return;
      this.tracer.run([action], ++this.actionsRun === actions.length ? fault : undefined);
      if (performance.now() - sliceStart < MS_PER_SLICE) continue;
      this.tools.onProgress(trace.lastTick / Math.max(1, lastTick));
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
}
