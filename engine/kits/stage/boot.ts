import type { Input } from "../../core/input";
import { countedRandom } from "./chance";
import { sandboxConsole } from "./console";
import { connect, type Host, type Setup } from "./host";
import * as stage from "./index";
import { runTick } from "./loop";
import { Modules, type Exports, type ModuleBody } from "./modules";
import { throwUnhandledRejection } from "./rejections";
import { drain } from "./painter";
import { drainTrace, startCounting, startRecording } from "./recorder";
import { StudentMistake } from "./student-mistake";
import { runTimers, tickDrivenGlobals } from "./time";

/** What the outside may ask of a game. Anything but a frame or a module crosses as JSON. */
export interface Controls {
  define(name: string, body: ModuleBody, links: string): void;
  /** Comes before `load`. Until then the context is the same for every run of the same files. */
  setUp(setup: string): void;
  load(name: string): void;
  tick(inputs?: string): void;
  drain(): ArrayBuffer;
  drainTrace(): ArrayBuffer;
  throwUnhandledRejection(): void;
  /** Calls a function that the loaded file exports. */
  call(name: string, values: string): string;
}

export type Boot = (print: Host["print"], name: Host["name"], forgive: Host["forgive"]) => Controls;

const NO_INPUTS: Input[] = [];
const LOCKED = { writable: false, configurable: false };

/** A kit's bundle exports this, made from the modules that the kit offers by import specifier. */
export function bootWith(builtIn: Record<string, Exports>): Boot {
  return (print, name, forgive) => {
    const { parse, stringify } = JSON;
    Object.assign(globalThis, tickDrivenGlobals(), { console: sandboxConsole });
    refuseCodeInStrings();
    lockBuiltIns();

    const trace = { startCounting, startRecording };
    const modules = new Modules({ ...builtIn, "#stage": stage, "#trace": trace });
    let entry: Exports = {};
    return {
      setUp: (json) => {
        const setup = parse(json) as Setup;
        connect({ print, name, forgive }, setup);
        const random = countedRandom(setup.seed, setup.luck);
        Object.defineProperty(Math, "random", { value: random, ...LOCKED });
      },
      define: (file, body, links) => modules.define(file, { body, links: parse(links) }),
      load: (file) => void (entry = modules.load(file)),
      tick: (inputs) => runTick(inputs ? (parse(inputs) as Input[]) : NO_INPUTS, runTimers),
      drain,
      drainTrace,
      throwUnhandledRejection,
      call: (exported, values) =>
        stringify((entry[exported] as (...values: unknown[]) => unknown)(...parse(values)) ?? null),
    };
  };
}

/** Such code would escape the style checks, and its errors would have no line. */
function refuseCodeInStrings(): void {
  function refuse(): never {
    throw new StudentMistake(
      "A game cannot run code that is kept in a string, as eval and new Function do. " +
        "Write it as an ordinary function.",
    );
  }
  refuse.prototype = Function.prototype;
  for (const kind of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    Object.defineProperty(Object.getPrototypeOf(kind), "constructor", { value: refuse });
  }
  Object.defineProperty(refuse, "name", { value: "Function" });
  Object.assign(globalThis, { eval: refuse, Function: refuse });
}

/**
 * The kit leans on these, so replacing one is an error at the line that does it and not a puzzle
 * later. This is a courtesy: no verdict depends on anything in here being honest.
 */
function lockBuiltIns(): void {
  const classes = [Array, Object, String, Number, Map, Set, WeakMap, Function];
  // Objects may have a toString of their own, which a read-only inherited one would forbid.
  const prototypes = [Array, String, Number, Map, Set, WeakMap].map((kind) => kind.prototype);
  for (const owner of [Math, JSON, ...classes, ...prototypes]) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      if (["constructor", "length", "size", "random"].includes(key)) continue;
      Object.defineProperty(owner, key, LOCKED);
    }
  }
  for (const name of ["Math", "JSON", ...classes.map((kind) => kind.name)]) {
    Object.defineProperty(globalThis, name, LOCKED);
  }
}
