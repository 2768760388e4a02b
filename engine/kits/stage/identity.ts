const ids = new WeakMap<object, number>();
let lastId = 0;

/** The id that draw commands carry for this object, the same on every tick. */
export function idOf(thing: object): number {
  let id = ids.get(thing);
  if (id === undefined) ids.set(thing, (id = ++lastId));
  return id;
}
