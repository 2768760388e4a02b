import { Index, type Identity } from "../intake/identity";
import { plainSheet } from "../marks/gradebook";
import type { Lead } from "../similarity/leads";

const HEADER = ["Student", "Other", "Share"];

/** A student, or work from outside the class. `detail` tells namesakes apart. */
export interface Author extends Pick<Identity, "name"> {
  detail?: string | null;
}

/** `similar.csv`. The leads' places are in `authors`. */
export function similarSheet(leads: readonly Lead[], authors: readonly Author[]): Uint8Array {
  const byName = new Index(authors, ({ name }) => [name]);
  const shown = authors.map(({ name, detail }) =>
    detail && byName.find(name).length > 1 ? `${name} (${detail})` : name,
  );
  const rows = leads.map(({ between: [one, other], share }) => [
    shown[one],
    shown[other],
    share.toFixed(2),
  ]);
  return plainSheet(HEADER, rows);
}

/** Not once a column of notes has been added to it. */
export function isOurSheet(start: Buffer): boolean {
  return new TextDecoder().decode(start).startsWith(`${HEADER.join()}\n`);
}
