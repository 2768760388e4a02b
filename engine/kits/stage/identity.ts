const ids = new WeakMap<object, number>();
let lastId = 0;
let onNewId: ((thing: object, id: number) => void) | undefined;

export function watchIdentities(listener: typeof onNewId): void {
  onNewId = listener;
}

/** The id that draw commands carry for this object, the same on every tick. */
export function idOf(thing: object): number {
  let id = ids.get(thing);
  if (id !== undefined) return id;
  ids.set(thing, (id = ++lastId));
  onNewId?.(thing, id);
  return id;
}
