/**
 * QuickJS's memory is some 90 kB of static data, a stack of 5 MB, and then the heap. Between calls
 * the stack holds nothing, so this stretch of it, in bytes, is not worth copying.
 */
export const IDLE_STACK = { from: 2 ** 17, to: 5 * 2 ** 20 };

export function staticsOf(memory: WebAssembly.Memory): Uint32Array {
  return new Uint32Array(memory.buffer.slice(0, IDLE_STACK.from));
}

/** A copy of QuickJS's memory, taken between calls. */
export class Snapshot {
  private readonly statics: Uint32Array;
  private readonly heap: Uint8Array;

  /** `blank` is the static data from before anything was allocated. */
  constructor(
    private readonly memory: WebAssembly.Memory,
    blank: Uint32Array,
  ) {
    const bytes = new Uint8Array(memory.buffer);
    this.statics = staticsOf(memory);
    // The allocator notes where its heap ends in the static data, so this is at least that far.
    // That word was already past the stack when the memory was blank, which rules out most others.
    let end = IDLE_STACK.to;
    for (let at = 0; at < blank.length; at++) {
      const word = this.statics[at];
      if (word === blank[at] || blank[at] < IDLE_STACK.to) continue;
      if (word > end && word <= bytes.length) end = word;
    }
    this.heap = bytes.slice(IDLE_STACK.to, end);
  }

  restore(): void {
    new Uint32Array(this.memory.buffer).set(this.statics);
    new Uint8Array(this.memory.buffer).set(this.heap, IDLE_STACK.to);
  }
}
