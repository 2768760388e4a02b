/** The ways that a student is known. A site's own numbers mean nothing anywhere else. */
export interface Ids {
  /** The school's student number. */
  number?: string;
  username?: string;
  email?: string;
  canvas?: string;
  moodle?: string;
  d2l?: string;
}

export interface Identity {
  name: string;
  ids: Ids;
}

/** Without D2L's "#", and without the zeros that a spreadsheet drops or adds. */
export function idKey(id: string): string {
  return exactKey(id)
    .replace(/^#|(?<=^\d+)\.0$/g, "")
    .replace(/^0+(?=\d+$)/, "");
}

/** Equal for "Ada Byron" and "BYRON, Ada". */
export function exactKey(name: string): string {
  const [family, ...given] = name.normalize("NFC").toLowerCase().split(",");
  return [...given, family].join(" ").replace(/\s+/g, " ").trim();
}

/** Shared by "Zoë O'Neil", "zoe_oneil" and Canvas's "oneilzoe". */
export function looseKeys(name: string): string[] {
  const words = exactKey(name)
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);
  return words.map((_, turn) => [...words.slice(turn), ...words.slice(0, turn)].join(""));
}

export function namesAgree(one: string, other: string): boolean {
  const keys = looseKeys(other);
  return looseKeys(one).some((key) => keys.includes(key));
}

/** The ids that stay the same from one assignment to the next. */
export function lastingIds({ number, username, email, canvas }: Ids): string[] {
  const school = [number, username, email].flatMap((id) => (id ? [idKey(id)] : []));
  return canvas ? [...school, `canvas ${idKey(canvas)}`] : school;
}

/** Whether their numbers show them to be two people, whatever their names. */
export function areApart(one: Ids, other: Ids): boolean {
  return (["number", "canvas", "moodle"] as const).some((kind) => {
    const [mine, theirs] = [idKey(one[kind] ?? ""), idKey(other[kind] ?? "")];
    return /^\d+$/.test(mine) && /^\d+$/.test(theirs) && mine !== theirs;
  });
}

export function shownId({ number, username, canvas, moodle, d2l, email }: Ids): string | null {
  return number ?? username ?? canvas ?? moodle ?? d2l ?? email ?? null;
}

export function describe({ name, ids }: Identity): string {
  const id = shownId(ids);
  return id && id !== name ? `${name} (${id})` : name;
}

/** Finds items by any of their keys, without a pass over the class for each student. */
export class Index<Item> {
  private readonly items = new Map<string, Item[]>();

  constructor(items: readonly Item[], keysOf: (item: Item) => (string | undefined)[]) {
    for (const item of items) {
      for (const key of new Set(keysOf(item))) {
        if (key && !this.items.get(key)?.push(item)) this.items.set(key, [item]);
      }
    }
  }

  find(...keys: (string | undefined)[]): Item[] {
    return [...new Set(keys.flatMap((key) => this.items.get(key ?? "") ?? []))];
  }
}
