/** Objects that are handed out afresh for each frame, without being made afresh. */
export class Pool<T> {
  private readonly items: T[] = [];
  private taken = 0;

  constructor(private readonly make: () => T) {}

  take(): T {
    return (this.items[this.taken++] ??= this.make());
  }

  rewind(): void {
    this.taken = 0;
  }

  /** Gives up all its objects. */
  drain(): T[] {
    this.rewind();
    return this.items.splice(0);
  }
}
