import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { MEMORY_MB } from "./limits";
import { Realm, type RealmUser } from "./realm";
import { Snapshot, staticsOf } from "./snapshot";

const PAGES_PER_MB = 16;
const INITIAL_MB = 16;

/** One instance of QuickJS for one kit, with memory of its own that cannot grow past the limit. */
export class Machine {
  /** Set when an error has torn through QuickJS itself, which leaves it in no known state. */
  broken = false;

  /** The first realm, and the memory as it was when that had just loaded the kit. */
  private pristine?: { realm: Realm; snapshot: Snapshot };
  /** The memory after a preparation of the first realm. */
  private readonly prepared = new WeakMap<object, Snapshot>();
  private realmsInUse: Realm[] = [];

  private constructor(
    private readonly quickjs: QuickJSWASMModule,
    private readonly memory: WebAssembly.Memory,
    private readonly blank = staticsOf(memory),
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

  /** Gets the first realm ready, if it is not yet. */
  loadKit(kitCode: string): Realm {
    this.pristine ??= {
      realm: new Realm(this.quickjs, kitCode),
      snapshot: new Snapshot(this.memory, this.blank),
    };
    return this.pristine.realm;
  }

  /** A context in which nothing but the kit has ever run. */
  openRealm(kitCode: string, user: RealmUser): Realm {
    const isFirst = this.realmsInUse.length === 0;
    const realm = isFirst ? this.loadKit(kitCode) : new Realm(this.quickjs, kitCode);
    this.realmsInUse.push(realm);
    realm.user = user;
    return realm;
  }

  /**
   * Does `work` in the realm that was just opened, or puts back the memory as that work left it
   * before. `key` stands for the work, which must leave no trace outside the sandbox.
   */
  prepare(key: object, work: () => void): void {
    if (this.realmsInUse.length > 1) return work();
    const done = this.prepared.get(key);
    if (done) return done.restore();
    work();
    this.prepared.set(key, new Snapshot(this.memory, this.blank));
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
    for (const realm of ended) realm.user = undefined;
    if (ended.length > 0) this.pristine?.snapshot.restore();
    return true;
  }

  private get megabytes(): number {
    return this.memory.buffer.byteLength / 2 ** 20;
  }
}
