import type { QuickJSHandle } from "quickjs-emscripten-core";
import { describeProblem, StudentFault, type Forgiven } from "../core/fault";
import type { Frame } from "../core/frame";
import type { Input } from "../core/input";
import { GarbledFrames, MAX_TEXT_LENGTH, unpackFrames } from "../core/packed-frames";
import type { LogOrigin } from "../core/playback";
import type { Luck } from "../core/random";
import type { Controls } from "../kits/stage/boot";
import type { Setup } from "../kits/stage/host";
import type { Codebase, LinkedModule } from "./codebase";
import { explain, MODULE_PREFIX, nearestCall, type Limit } from "./explain";
import { Fuel } from "./fuel";
import type { Machine } from "./machine";
import type { Thrown } from "./plain-errors";
import type { Outcome, Realm, RealmUser } from "./realm";
import { isStackOverflow } from "./stack-overflow";

export interface SessionOptions {
  machine: Machine;
  codebase: Codebase;
  /** The file to run: the game's own entry, or a rig. */
  entry: string;
  seed: number;
  luck?: Luck;
  /** Receives each printed line, and can ask there and then where it is from. False asks for no more. */
  print: (line: string, origin: () => LogOrigin) => boolean;
  onForgiven?: (mistake: Forgiven) => void;
  /** Set where the codebase is instrumented. */
  tracing?: {
    /** Hears of the session before any file runs, since a fault there ends the constructor. */
    onOpen: (session: Session) => void;
    /** Asked at each report of steps. False puts them down to the tracing, and not to the code. */
    countsSteps: () => boolean;
  };
}

/** The topic of an error in an async function or a promise that nothing awaits. */
export const UNAWAITED = "unawaited";

/** Bounds the packed frames that wait in the sandbox's memory. */
const TICKS_PER_DRAIN = 30;
const MAX_FORGIVEN = 20;
const MAX_STRINGS = 100_000;
const MAX_ANSWER_LENGTH = 2 ** 20;

/** One run of a student's code in a fresh context. Its faults are thrown as `StudentFault`. */
export class Session {
  /** The number of ticks that have run. */
  tick = 0;
  readonly forgiven: Forgiven[] = [];

  private readonly fuel = new Fuel();
  private readonly strings: string[] = [];
  private readonly user: RealmUser = {
    shouldStop: () => this.options.tracing?.countsSteps() !== false && this.fuel.burn(),
    print: (line) => this.options.print(line, () => this.origin()),
    name: (index, text) => {
      if (index <= this.strings.length && index < MAX_STRINGS) this.strings[index] = text;
    },
    forgive: (topic, message, stack, tick) =>
      this.forgive(topic, { name: "StudentMistake", message, stack }, tick),
  };
  private readonly realm: Realm;
  private fault?: StudentFault;
  /** Ahead of `tick`, which counts frames once they have been handed over. */
  private ticksStarted = 0;

  constructor(private readonly options: SessionOptions) {
    const { machine, codebase, entry, seed, luck } = options;
    const { pack, files, repository } = codebase.setup;
    const media = { ...codebase.setup.media, swatches: undefined };
    const modules = codebase.link(entry);
    this.realm = machine.openRealm(pack.kit.code, this.user);
    machine.prepare(modules, () => modules.forEach((module) => this.define(module)));
    const paths = Object.keys({ ...files, ...pack.given });
    const setup: Setup = { seed, luck, media, files: paths, repository };
    options.tracing?.onOpen(this);
    this.invoke("setUp", [JSON.stringify(setup)]);
    this.invoke("load", [entry]);
  }

  /** Runs a tick for each list of inputs. Frames go to `into`, so that a fault loses none. */
  advance(inputsByTick: readonly (readonly Input[])[], into: Frame[]): void {
    for (let from = 0; from < inputsByTick.length; from += TICKS_PER_DRAIN) {
      const batch = inputsByTick.slice(from, from + TICKS_PER_DRAIN);
      try {
        for (const inputs of batch) {
          const values = inputs.length > 0 ? [JSON.stringify(inputs)] : [];
          this.ticksStarted++;
          this.invoke("tick", values).dispose();
        }
      } catch (fault) {
        into.push(...this.salvage());
        throw fault;
      }
      const frames = this.drain();
      if (frames.length !== batch.length) throw this.garbled();
      into.push(...frames);
    }
  }

  /** Calls a function that the entry exports, with JSON values. The answer is untrusted. */
  call(name: string, values: unknown[]): unknown {
    const answer = this.invoke("call", [name, JSON.stringify(values)]);
    const json = answer.consume((handle) => this.realm.textOf(handle, MAX_ANSWER_LENGTH));
    try {
      return JSON.parse(json);
    } catch {
      throw this.garbled();
    }
  }

  /** What instrumented files have recorded, even after a fault. It is untrusted, and uses no fuel. */
  drainTrace(): Float64Array {
    const { context, user } = this.realm;
    if (user !== this.user || this.options.machine.broken) return new Float64Array();
    this.realm.user = undefined;
    const outcome = this.realm.call("drainTrace");
    this.realm.user = user;
    if (outcome.error) return new Float64Array();
    const bytes = context.getArrayBuffer(outcome.value).consume(({ value }) => value.slice());
    outcome.value.dispose();
    return new Float64Array(bytes.buffer);
  }

  /** Where the code is, while it waits for a call of the host. */
  private origin(): LogOrigin {
    const { context } = this.realm;
    // An error of the engine's own has a stack, whatever the code has done to `Error`.
    const stack = context.evalCode("null.stack", "<kit>", 0).error?.consume((error) => {
      return context.getProp(error, "stack").consume((text) => this.realm.textOf(text));
    });
    const call = nearestCall(this.options.codebase, stack ?? "");
    return { tick: this.ticksStarted, location: call && { file: call.file, line: call.line } };
  }

  /** Compiles a file, and runs none of it. */
  private define({ path, code, links }: LinkedModule): void {
    const body = this.enter(() =>
      this.realm.context.evalCode(`${MODULE_PREFIX}${code}\n})`, path, 0),
    );
    this.invoke("define", [path, body, JSON.stringify(links)]);
  }

  private drain(): Frame[] {
    const buffer = this.invoke("drain", []);
    try {
      const frames = this.realm.context.getArrayBuffer(buffer).consume(({ value: bytes }) => {
        const numbers = new Float64Array(bytes.buffer, bytes.byteOffset, bytes.length / 8);
        return unpackFrames(numbers, this.strings, this.tick + 1);
      });
      buffer.dispose();
      this.tick += frames.length;
      if (frames.some((frame) => this.namesUnknownImage(frame))) throw new GarbledFrames();
      return frames;
    } catch {
      throw this.garbled();
    }
  }

  private namesUnknownImage({ commands }: Frame): boolean {
    const { images } = this.options.codebase.setup.media;
    return commands.some((one) => one.kind === "sprite" && !Object.hasOwn(images, one.image));
  }

  /** The whole frames from before a fault, where the sandbox can still hand them over. */
  private salvage(): Frame[] {
    const { fault } = this;
    this.fault = this.fuel.exhausted = undefined;
    try {
      return this.drain();
    } catch {
      return [];
    } finally {
      this.fault = fault;
    }
  }

  private invoke(control: keyof Controls, values: (string | QuickJSHandle)[]): QuickJSHandle {
    const { context } = this.realm;
    return this.enter(() => {
      const outcome = this.realm.call(control, values);
      if (outcome.error || !context.runtime.hasPendingJob()) return outcome;
      // Promises settle within the tick that resolved them, however ticks are batched.
      const jobs = context.runtime.executePendingJobs();
      // Running out of memory only rejects a promise, and leaves no room to tell of that.
      if (this.options.machine.isNearlyFull) this.fuel.exhausted ??= "memory";
      if (!jobs.error && !this.fuel.exhausted) this.forgiveUnhandledRejections();
      return jobs.error ? jobs : outcome;
    });
  }

  /** As in a browser, the game goes on. */
  private forgiveUnhandledRejections(): void {
    for (let told = 0; told < MAX_FORGIVEN && !this.fuel.exhausted; told++) {
      const { error } = this.realm.call("throwUnhandledRejection");
      if (!error) return;
      this.forgive(UNAWAITED, this.describe(error), this.ticksStarted);
    }
  }

  private forgive(topic: string, thrown: Thrown, tick: number): void {
    if (this.forgiven.length >= MAX_FORGIVEN) return;
    const problem = explain(this.options.codebase, thrown, this.limitBehind(thrown));
    if (this.forgiven.some((one) => describeProblem(one) === describeProblem(problem))) return;
    const mistake = { ...problem, topic, tick };
    this.forgiven.push(mistake);
    this.options.onForgiven?.(mistake);
  }

  /** Every way into the sandbox passes here, to be metered and to have its errors explained. */
  private enter(action: () => Outcome): QuickJSHandle {
    if (this.fault) throw this.fault;
    if (this.realm.user !== this.user) throw new Error("This play has already ended.");
    this.fuel.refill();
    let thrown: Thrown = { name: "", message: "", stack: "" };
    let limit: Limit | undefined;
    try {
      const outcome = action();
      if (!outcome.error && !this.fuel.exhausted) return outcome.value;
      if (outcome.error) thrown = this.describe(outcome.error);
      limit = this.fuel.exhausted ?? this.limitBehind(thrown);
    } catch (error) {
      this.options.machine.broken = true;
      // A built-in can recurse past the host's stack before QuickJS notices.
      if (isStackOverflow(error)) limit = "stack";
      else if (this.options.machine.isNearlyFull) limit = "memory";
      else throw error;
    }
    throw this.fail(new StudentFault(explain(this.options.codebase, thrown, limit)));
  }

  private limitBehind({ name, message }: Thrown): Limit | undefined {
    if (message === "stack overflow") return "stack";
    if (message === "out of memory" || message === "string too long") return "memory";
    // With no room left for an error object, QuickJS throws a bare null.
    return name === "" && this.options.machine.isNearlyFull ? "memory" : undefined;
  }

  private describe(error: QuickJSHandle): Thrown {
    const { context } = this.realm;
    if (context.typeof(error) !== "object" || context.sameValue(error, context.null)) {
      return { name: "", message: context.getString(error).slice(0, MAX_TEXT_LENGTH), stack: "" };
    }
    const field = (key: string): string => this.realm.textOf(context.getProp(error, key));
    return { name: field("name"), message: field("message") || "an object", stack: field("stack") };
  }

  private garbled(): StudentFault {
    return this.fail(garbledOutput());
  }

  private fail(fault: StudentFault): StudentFault {
    return (this.fault ??= fault);
  }
}

function garbledOutput(): StudentFault {
  return new StudentFault({
    message:
      "What the game reported makes no sense. This happens when code replaces a part of the kit " +
      "or one of JavaScript's built-ins: take that code out.",
  });
}
