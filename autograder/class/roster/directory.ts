import { exactKey, idKey, Index, looseKeys, type Identity } from "../intake/identity";

/** Looks people up by what an instructor might type: any id, or a name. */
export class Directory<Entry extends Identity> {
  private readonly byId: Index<Entry>;
  private readonly byName: Index<Entry>;
  private readonly byLooseName: Index<Entry>;

  constructor(entries: readonly Entry[]) {
    this.byId = new Index(entries, ({ ids }) => Object.values(ids).map((id) => id && idKey(id)));
    this.byName = new Index(entries, ({ name }) => [exactKey(name)]);
    this.byLooseName = new Index(entries, ({ name }) => looseKeys(name));
  }

  find(text: string): Entry[] {
    return firstOf(this.byId.find(idKey(text)), this.named(text));
  }

  named(name: string): Entry[] {
    return firstOf(this.byName.find(exactKey(name)), this.namedInAnyOrder(name));
  }

  namedInAnyOrder(name: string): Entry[] {
    return this.byLooseName.find(...looseKeys(name));
  }
}

/** The first list that is not empty. */
export function firstOf<T>(...lists: T[][]): T[] {
  return lists.find((list) => list.length > 0) ?? [];
}
