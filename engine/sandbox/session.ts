import { Scope, type QuickJSContext, type QuickJSHandle } from "quickjs-emscripten-core";
import { StudentFault } from "../core/fault";
import type { Frame } from "../core/frame";
import type { Input } from "../core/input";
import { GarbledFrames, MAX_TEXT_LENGTH, unpackFrames } from "../core/packed-frames";
import type { Controls } from "../kits/stage/boot";
import type { Setup } from "../kits/stage/host";
import type { Codebase } from "./codebase";
import { explain, MODULE_PREFIX, type Limit } from "./explain";
import { Fuel } from "./fuel";
import { STACK_BYTES } from "./limits";
import type { Machine } from "./machine";
import type { Thrown } from "./plain-errors";

export interface SessionOptions {
  machine: Machine;
  codebase: Codebase;
  /** The file to run: the game's own entry, or a rig. */
  entry: string;
  seed: number;
  /** Receives each printed line. Returning false asks for no more. */
  print: (line: string) => boolean;
}

type Outcome = { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle };

/** Bounds the packed frames that wait in the sandbox's memory. */
const TICKS_PER_DRAIN = 30;
const MAX_STRINGS = 100_000;
const MAX_ANSWER_LENGTH = 2 ** 20;

/** One run of a student's code in a fresh context. Its faults are thrown as `StudentFault`. */
export class Session {
  /** The number of ticks that have run. */
  tick = 0;

  private readonly scope = new Scope();
  private readonly fuel = new Fuel();
  private readonly strings: string[] = [];
  private readonly context: QuickJSContext;
  private readonly controls: Record<keyof Controls, QuickJSHandle>;
  private fault?: StudentFault;

  constructor(private readonly options: SessionOptions) {
    const modules = options.codebase.link(options.entry);
    const runtime = this.scope.manage(options.machine.quickjs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.fuel.burn());
    this.context = this.scope.manage(runtime.newContext());
    this.controls = this.boot();
    for (const { path, code, links } of modules) {
      const body = this.evaluate(`${MODULE_PREFIX}${code}\n})`, path);
      this.invoke(this.controls.define, [path, body, JSON.stringify(links)]).dispose();
    }
    this.invoke(this.controls.load, [options.entry]).dispose();
  }

  /** Runs a tick for each list of inputs. Frames go to `into`, so that a fault loses none. */
  advance(inputsByTick: readonly (readonly Input[])[], into: Frame[]): void {
    for (let from = 0; from < inputsByTick.length; from += TICKS_PER_DRAIN) {
      const batch = inputsByTick.slice(from, from + TICKS_PER_DRAIN);
      try {
        for (const inputs of batch) {
          const values = inputs.length > 0 ? [JSON.stringify(inputs)] : [];
          this.invoke(this.controls.tick, values).dispose();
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
    const answer = this.invoke(this.controls.call, [name, JSON.stringify(values)]);
    const json = answer.consume((handle) => this.textOf(handle, MAX_ANSWER_LENGTH));
    try {
      return JSON.parse(json);
    } catch {
      throw this.garbled();
    }
  }

  close(): void {
    if (this.options.machine.spoiled || !this.scope.alive) return;
    try {
      this.scope.dispose();
    } catch {
      this.options.machine.spoiled = true;
    }
  }

  private boot(): Record<keyof Controls, QuickJSHandle> {
    const { context, scope, strings } = this;
    const { pack, files, media } = this.options.codebase.setup;
    const print = context.newFunction("print", (line) =>
      this.options.print(this.textOf(line)) ? context.true : context.false,
    );
    const name = context.newFunction("name", (indexHandle, text) => {
      const index = context.getNumber(indexHandle);
      if (index <= strings.length && index < MAX_STRINGS) strings[index] = this.textOf(text);
    });
    const paths = Object.keys({ ...files, ...pack.given });
    const setup: Setup = { seed: this.options.seed, media, files: paths };
    const boot = this.evaluate(pack.kit.code, "<kit>");
    const values = [scope.manage(print), scope.manage(name), JSON.stringify(setup)];
    const controls = scope.manage(this.invoke(boot, values));
    const control = (key: keyof Controls): QuickJSHandle =>
      scope.manage(context.getProp(controls, key));
    return {
      define: control("define"),
      load: control("load"),
      tick: control("tick"),
      drain: control("drain"),
      call: control("call"),
    };
  }

  private drain(): Frame[] {
    const buffer = this.invoke(this.controls.drain, []);
    try {
      const bytes = this.context.getArrayBuffer(buffer).consume(({ value }) => value.slice());
      buffer.dispose();
      const frames = unpackFrames(new Float64Array(bytes.buffer), this.strings, this.tick + 1);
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

  private evaluate(code: string, fileName: string): QuickJSHandle {
    return this.scope.manage(this.enter(() => this.context.evalCode(code, fileName, 0)));
  }

  private invoke(callee: QuickJSHandle, values: (string | QuickJSHandle)[]): QuickJSHandle {
    const { context } = this;
    return this.enter(() => {
      const handles = values.map((one) =>
        typeof one === "string" ? context.newString(one) : one.dup(),
      );
      const outcome = context.callFunction(callee, context.undefined, handles);
      for (const handle of handles) handle.dispose();
      if (outcome.error || !context.runtime.hasPendingJob()) return outcome;
      // Promises settle within the tick that resolved them, however ticks are batched.
      const jobs = context.runtime.executePendingJobs();
      // Running out of memory only rejects a promise, which nothing here would hear of.
      if (this.options.machine.isNearlyFull) this.fuel.exhausted ??= "memory";
      return jobs.error ? jobs : outcome;
    });
  }

  /** Every way into the sandbox passes here, to be metered and to have its errors explained. */
  private enter(action: () => Outcome): QuickJSHandle {
    if (this.fault) throw this.fault;
    this.fuel.refill();
    let thrown: Thrown = { name: "", message: "", stack: "" };
    let limit: Limit | undefined;
    try {
      const outcome = action();
      if (!outcome.error && !this.fuel.exhausted) return outcome.value;
      if (outcome.error) thrown = this.describe(outcome.error);
      limit = this.fuel.exhausted ?? this.limitBehind(thrown);
    } catch (error) {
      // A built-in can recurse past the host's stack before QuickJS notices.
      if (error instanceof RangeError && /stack/.test(error.message)) limit = "stack";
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
    const { context } = this;
    if (context.typeof(error) !== "object" || context.sameValue(error, context.null)) {
      return { name: "", message: context.getString(error).slice(0, MAX_TEXT_LENGTH), stack: "" };
    }
    const field = (key: string): string => this.textOf(context.getProp(error, key));
    return { name: field("name"), message: field("message") || "an object", stack: field("stack") };
  }

  private textOf(handle: QuickJSHandle, maxLength = MAX_TEXT_LENGTH): string {
    const { context } = this;
    return context.typeof(handle) === "string" ? context.getString(handle).slice(0, maxLength) : "";
  }

  private garbled(): StudentFault {
    return this.fail(garbledOutput());
  }

  private fail(fault: StudentFault): StudentFault {
    this.options.machine.spoiled = true;
    return (this.fault ??= fault);
  }
}

export function garbledOutput(): StudentFault {
  return new StudentFault({
    message:
      "What the game reported makes no sense. This happens when code replaces a part of the kit " +
      "or one of JavaScript's built-ins: take that code out.",
  });
}
