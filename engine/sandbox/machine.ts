import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { MEMORY_MB } from "./limits";

const PAGES_PER_MB = 16;
const INITIAL_MB = 16;

/** One instance of QuickJS, with memory of its own that cannot grow past the limit. */
export class Machine {
  /** After a fault the heap may be full or half changed. Make a new machine; do not clean up. */
  spoiled = false;

  private constructor(
    readonly quickjs: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
  ) {}

  /** `wasm` is QuickJS compiled once, from the package's `emscripten-module.wasm`. */
  static async create(wasm: WebAssembly.Module): Promise<Machine> {
    // QuickJS's own memory limit does not hold, but WebAssembly's does.
    const wasmMemory = new WebAssembly.Memory({
      initial: INITIAL_MB * PAGES_PER_MB,
      maximum: MEMORY_MB * PAGES_PER_MB,
    });
    const limited = newVariant(variant as QuickJSSyncVariant, { wasmModule: wasm, wasmMemory });
    return new Machine(await newQuickJSWASMModuleFromVariant(limited), wasmMemory);
  }

  get isNearlyFull(): boolean {
    return this.memory.buffer.byteLength > 0.9 * MEMORY_MB * 2 ** 20;
  }
}
