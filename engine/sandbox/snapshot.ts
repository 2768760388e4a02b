/**
 * QuickJS's memory is some 90 kB of static data, a stack of 5 MB, and then the heap. Between calls
 * the stack holds nothing, so this stretch of it, in bytes, is not worth copying.
 */
export const IDLE_STACK = { from: 2 ** 17, to: 5 * 2 ** 20 };
/** The allocator marks the top of its heap. This much more is kept, in case it ends in zeros. */
const MARGIN = 2 ** 16;

/** A copy of QuickJS's memory, taken between calls. */
export class Snapshot {
  private readonly statics: Uint8Array;
  private readonly heap: Uint8Array;

  constructor(private readonly memory: WebAssembly.Memory) {
    const bytes = new Uint8Array(memory.buffer);
    this.statics = bytes.slice(0, IDLE_STACK.from);
    this.heap = bytes.slice(IDLE_STACK.to, usedBytes(memory) + MARGIN);
  }

  restore(): void {
    const bytes = new Uint8Array(this.memory.buffer);
    bytes.set(this.statics);
    bytes.set(this.heap, IDLE_STACK.to);
  }

  /** Clears what later calls left above this copy, so that the next copy need not hold it. */
  clearAbove(): void {
    new Uint8Array(this.memory.buffer).fill(0, IDLE_STACK.to + this.heap.length);
  }
}

function usedBytes(memory: WebAssembly.Memory): number {
  const words = new Int32Array(memory.buffer);
  let end = words.length;
  while ((words[end - 1] | words[end - 2] | words[end - 3] | words[end - 4]) === 0) end -= 4;
  return end * words.BYTES_PER_ELEMENT;
}
