// The rows of the roster that a submission could belong to.
import type { HandIn } from "../intake/download";
import {
  areApart,
  idKey,
  Index,
  lastingIds,
  looseKeys,
  namesAgree,
  shownId,
} from "../intake/identity";
import { Directory, firstOf } from "./directory";
import type { Enrolled } from "./roster";

/** So many names must agree before the order of a site's names is taken as known. */
const MIN_NAMES_FOR_ORDER = 3;
const MAX_SHARE_OUT_OF_ORDER = 0.1;

export class Matcher {
  private readonly directory: Directory<Enrolled>;
  private readonly byId: Index<Enrolled>;
  private readonly byParticipant: Index<Enrolled>;
  /** Whether the site writes the given name first. Undefined where the download does not show. */
  private readonly isGivenNameFirst?: boolean;

  /** @param id the assignment's, which a repository's name often holds */
  constructor(
    roster: Enrolled[],
    handIns: HandIn[],
    private readonly id: string,
  ) {
    this.directory = new Directory(roster);
    this.byId = new Index(roster, ({ ids }) => lastingIds(ids));
    this.byParticipant = new Index(roster, ({ ids }) => [ids.moodle]);
    const orders = handIns.filter(isNamedBySite).flatMap(({ name }) => {
      const rows = this.directory.namedInAnyOrder(name);
      return rows.length === 1 && rows[0].isNameOrderKnown ? [isSameOrder(name, rows[0])] : [];
    });
    const needed = Math.max(
      MIN_NAMES_FOR_ORDER,
      orders.length - Math.ceil(MAX_SHARE_OUT_OF_ORDER * orders.length),
    );
    this.isGivenNameFirst = [true, false].find(
      (order) => orders.filter((it) => it === order).length >= needed,
    );
  }

  byAlias(alias: string): Enrolled[] {
    return this.directory.find(alias);
  }

  byOwner({ name, id }: { name: string; id: string | null }): Enrolled[] {
    if (id === null) return this.directory.named(name);
    const rows = this.directory.find(id);
    return firstOf(
      rows.filter((row) => row.name === name),
      rows,
    );
  }

  candidatesFor(handIn: HandIn): Enrolled[] {
    const { name, ids, isAnonymous } = handIn;
    // Moodle numbers its participants afresh for each assignment, so the name must agree too.
    const participants = this.byParticipant
      .find(ids.moodle)
      .filter((row) => isAnonymous || !row.isNamed || namesAgree(row.name, name));
    if (isAnonymous) return participants;
    const isFolderName = shownId(ids) === null || ids.d2l !== undefined;
    return firstOf(
      participants,
      this.byId.find(...lastingIds(ids)),
      isFolderName ? this.byId.find(idKey(name)) : [],
      this.byName(handIn),
      isFolderName ? this.byIdInName(name) : [],
    );
  }

  /** "Morgan Lee" may be Lee Morgan, unless a comma or the rest of the download shows the order. */
  private byName(handIn: HandIn): Enrolled[] {
    const { name, ids } = handIn;
    const isInOrder =
      name.includes(",") || (isNamedBySite(handIn) ? this.isGivenNameFirst : undefined);
    const rows = this.directory
      .namedInAnyOrder(name)
      .filter((row) => !areApart(row.ids, ids))
      .filter(
        (row) =>
          isInOrder === undefined || !row.isNameOrderKnown || isSameOrder(name, row) === isInOrder,
      );
    const areMirrored = new Set(rows.map((row) => looseKeys(row.name)[0])).size > 1;
    const exact = this.directory.named(name).filter((row) => rows.includes(row));
    return areMirrored ? rows : firstOf(exact, rows);
  }

  /** "abyron Ada Byron", "froggy-abyron": an id at one end, and nothing against it at the other. */
  private byIdInName(name: string): Enrolled[] {
    const matches = [...name.matchAll(/[\s_-]+/g)].flatMap(({ 0: gap, index }) => {
      const ends = [name.slice(0, index), name.slice(index + gap.length)];
      return [ends, ends.toReversed()].flatMap(([token, rest]) =>
        this.byId.find(idKey(token)).filter(({ isNamed, name: known }) => {
          if (namesAgree(rest, this.id)) return true;
          return isNamed
            ? namesAgree(rest, known)
            : /\d{3}|^[^\p{Lu}]+$/u.test(token) && /\p{Lu}/u.test(rest);
        }),
      );
    });
    return [...new Set(matches)];
  }
}

/** A site writes every name the same way round. Students who name their own folders do not. */
function isNamedBySite({ name, ids }: HandIn): boolean {
  const isTwoWords = looseKeys(name).length > 1;
  return (ids.d2l ?? ids.moodle) !== undefined && isTwoWords && !name.includes(",");
}

function isSameOrder(name: string, row: Enrolled): boolean {
  return looseKeys(name)[0] === looseKeys(row.name)[0];
}
