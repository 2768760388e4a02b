import type { Problem, StudentFault } from "../../engine/core/fault";
import type { Size } from "../../engine/core/frame";
import type { Codebase } from "../../engine/sandbox/codebase";
import { Machine } from "../../engine/sandbox/machine";
import { RIG_FOLDER } from "../../engine/sandbox/pack";
import { Session, UNAWAITED, type SessionOptions } from "../../engine/sandbox/session";
import type { Lab as AuthorsLab, PlayOptions, Work } from "../checks/lab";
import type { ReadText } from "./load-checks";
import { Play, type PlayHooks } from "./play";
import { workIn } from "../checks/work";

/** What a Worker keeps from one submission to the next. */
export interface WorkerTools {
  wasm: WebAssembly.Module;
  readText: ReadText;
  /** By kit. */
  machines?: Map<string, Machine>;
  /** Tells the watchdog that the sandbox is still answering. */
  heartbeat: () => void;
  /** Starts each play in the lab's place, to see what it runs. */
  playWatcher?: { start(options: SessionOptions, hooks: PlayHooks): Play; beforeEnd(): void };
}

interface LabOptions extends WorkerTools {
  codebase: Codebase;
  seed: number;
  screen: Size;
}

const MAX_OUTPUT_LENGTH = 4000;
const SEEDS_BETWEEN_TAKES = 0x9e3779b1;

/** Where the checks of one submission run its code. */
export class Lab implements AuthorsLab {
  readonly seed: number;
  readonly screen: Size;
  readonly work: Work;
  /** What the student's code has printed. */
  output = "";
  /** The play that was started last in this check. */
  latestPlay?: Play;
  /** Errors in async functions and promises that nothing awaited: in all, and the first in this check. */
  readonly unawaited: Problem[] = [];
  unawaitedInCheck?: Problem;
  /** The other mistakes that the kit let a game go on from. */
  readonly forgiven: Problem[] = [];

  private machine?: Machine;
  private readonly playsByFault = new WeakMap<StudentFault, Play>();
  private outputIsFull = false;

  constructor(private readonly options: LabOptions) {
    this.seed = options.seed;
    this.screen = options.screen;
    this.work = workIn(options.codebase);
  }

  play({ rig, take = 0, luck, keep }: PlayOptions = {}): Play {
    const { codebase, heartbeat } = this.options;
    if (!this.machine) throw new Error("A play can start only inside a check.");
    if (rig && !Object.hasOwn(codebase.setup.pack.compiled, `${RIG_FOLDER}${rig}.ts`)) {
      throw new Error(`There is no rigs/${rig}.ts. Add it, or mend the name.`);
    }
    const options: SessionOptions = {
      machine: this.machine,
      codebase,
      entry: rig ? `${RIG_FOLDER}${rig}.ts` : codebase.setup.pack.entry,
      seed: ((luck ? 0 : this.seed) + Math.imul(take, SEEDS_BETWEEN_TAKES)) >>> 0,
      luck,
      print: (line) => this.print(line),
      onForgiven: (mistake) => {
        if (mistake.topic !== UNAWAITED) return void this.forgiven.push(mistake);
        this.unawaited.push(mistake);
        this.unawaitedInCheck ??= mistake;
      },
    };
    const { exports } = codebase.setup.pack.compiled[options.entry] ?? {};
    const hooks: PlayHooks = {
      entry: exports && { name: rig ? `rigs/${rig}.ts` : options.entry, exports },
      keep,
      heartbeat,
      onFault: (fault, play) => this.playsByFault.set(fault, play),
    };
    const watched = this.options.playWatcher?.start(options, hooks);
    return (this.latestPlay = watched ?? new Play(new Session(options), hooks));
  }

  /** The play that ran into the fault. One that a check raised itself is about the latest. */
  playOf(fault: StudentFault): Play | undefined {
    return this.playsByFault.get(fault) ?? this.latestPlay;
  }

  endPlays(): boolean {
    this.options.playWatcher?.beforeEnd();
    return this.machine?.vacate() ?? false;
  }

  once<T>(work: () => T): () => T {
    let outcome: { value: T } | { error: unknown } | undefined;
    return () => {
      try {
        outcome ??= { value: work() };
      } catch (error) {
        outcome = { error };
      }
      if ("error" in outcome) throw outcome.error;
      return outcome.value;
    };
  }

  /** The runner calls this before each check. */
  async reset(): Promise<void> {
    this.latestPlay = this.unawaitedInCheck = undefined;
    const { machines, wasm } = this.options;
    const kit = this.options.codebase.setup.pack.kit.code;
    this.machine ??= machines?.get(kit);
    if (this.machine?.rewind()) return;
    this.machine = await Machine.create(wasm);
    machines?.set(kit, this.machine);
  }

  private print(line: string): boolean {
    if (this.outputIsFull) return false;
    this.output += `${line}\n`;
    if (this.output.length <= MAX_OUTPUT_LENGTH) return true;
    const cut = `\n(output stops here: the limit is ${MAX_OUTPUT_LENGTH} characters)\n`;
    this.output = this.output.slice(0, MAX_OUTPUT_LENGTH).trimEnd() + cut;
    this.outputIsFull = true;
    return false;
  }
}
