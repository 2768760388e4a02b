import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { MEMORY_MB } from "./limits";
import { Realm, type Tenant } from "./realm";

const PAGES_PER_MB = 16;
const INITIAL_MB = 16;

/** One instance of QuickJS for one kit, with memory of its own that cannot grow past the limit. */
export class Machine {
  /** Set when an error has torn through QuickJS itself, which leaves it in no known state. */
  broken = false;

  /** The first realm, and the memory as it was when that had just loaded the kit. */
  private pristine?: { realm: Realm; bytes: Uint8Array };
  private realmsInUse: Realm[] = [];

  private constructor(
    private readonly quickjs: QuickJSWASMModule,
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
    return this.megabytes > 0.9 * MEMORY_MB;
  }

  /** A context in which nothing but the kit has ever run. */
  openRealm(kitCode: string, tenant: Tenant): Realm {
    const waiting = this.realmsInUse.length === 0 ? this.pristine?.realm : undefined;
    const realm = waiting ?? new Realm(this.quickjs, kitCode);
    this.pristine ??= { realm, bytes: usedPartOf(this.memory) };
    this.realmsInUse.push(realm);
    realm.tenant = tenant;
    return realm;
  }

  /**
   * Ends every realm by putting the pristine memory back, which is ten times quicker than loading
   * the kit again. False means that this machine is past that: make a new one.
   */
  rewind(): boolean {
    return this.megabytes <= INITIAL_MB && this.vacate();
  }

  /** The same, even if the memory has grown. False means that nothing more can run here. */
  vacate(): boolean {
    if (this.broken || this.isNearlyFull) return false;
    const ended = this.realmsInUse.splice(0);
    for (const realm of ended) realm.tenant = undefined;

    if (this.pristine && ended.length > 0)
      new Uint8Array(this.memory.buffer).set(this.pristine.bytes);
    return true;
  }

  private get megabytes(): number {
    return this.memory.buffer.byteLength / 2 ** 20;
  }
}

/** A copy up to the top of the heap, which the allocator has marked, with a margin for zeros. */
function usedPartOf(memory: WebAssembly.Memory): Uint8Array {
  const words = new Int32Array(memory.buffer);
  let end = words.length;
  while (words[end - 1] === 0) end--;
  return new Uint8Array(memory.buffer).slice(0, 4 * end + 2 ** 16);
}
