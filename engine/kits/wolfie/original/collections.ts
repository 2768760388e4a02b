import { StudentMistake } from "../../stage";

/** Wolfie2D's `Map`. Its keys are strings, and `forEach` gives keys, not values. */
export class StringMap<Value> {
  private values: Record<string, Value> = {};

  add(key: string, value: Value): void {
    this.values[key] = value;
  }

  set(key: string, value: Value): void {
    this.values[key] = value;
  }

  get(key: string): Value {
    return this.values[key];
  }

  has(key: string): boolean {
    return this.values[key] !== undefined;
  }

  keys(): string[] {
    return Object.keys(this.values);
  }

  forEach(visit: (key: string) => void): void {
    for (const key of this.keys()) visit(key);
  }

  delete(key: string): void {
    delete this.values[key];
  }

  clear(): void {
    this.values = {};
  }

  toString(): string {
    return `Map {${this.keys().map((key) => `${key} => ${String(this.values[key])}`)}}`;
  }
}

class Items<Item> {
  protected items: Item[] = [];

  forEach(visit: (item: Item, index: number) => void): void {
    this.items.forEach((item, index) => visit(item, index));
  }

  clear(): void {
    this.items = [];
  }

  toString(): string {
    return this.items.join(", ");
  }
}

export class List<Item> extends Items<Item> {
  get size(): number {
    return this.items.length;
  }

  add(item: Item): void {
    this.items.push(item);
  }
}

/** It holds one item fewer than its capacity. */
export class ArrayQueue<Item> extends Items<Item> {
  constructor(private readonly capacity: number = 100) {
    super();
  }

  enqueue(item: Item): void {
    if (this.items.length + 1 >= this.capacity) throw new StudentMistake("This queue is full.");
    this.items.push(item);
  }

  dequeue(): Item {
    this.peekNext();
    return this.items.shift() as Item;
  }

  peekNext(): Item {
    if (!this.hasItems()) throw new StudentMistake("This queue is empty. Ask hasItems() first.");
    return this.items[0];
  }

  hasItems(): boolean {
    return this.items.length > 0;
  }

  getSize(): number {
    return this.items.length;
  }
}

export class Stack<Item> extends Items<Item> {
  constructor(private readonly capacity: number = 100) {
    super();
  }

  push(item: Item): void {
    if (this.items.length >= this.capacity) throw new StudentMistake("This stack is full.");
    this.items.push(item);
  }

  pop(): Item {
    this.peek();
    return this.items.pop() as Item;
  }

  peek(): Item {
    if (this.isEmpty()) throw new StudentMistake("This stack is empty. Ask isEmpty() first.");
    return this.items[this.items.length - 1];
  }

  isEmpty(): boolean {
    return this.items.length === 0;
  }

  size(): number {
    return this.items.length;
  }
}
