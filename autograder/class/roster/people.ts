// Joins the download to the roster. A match is made only when it is the only one possible.
import { didYouMean } from "../../../engine/core/suggest";
import {
  describe,
  exactKey,
  idKey,
  Index,
  lastingIds,
  shownId,
  type Identity,
} from "../intake/identity";
import type { HandIn } from "../intake/download";
import { Matcher } from "./matcher";
import type { Enrolled } from "./roster";
import { isCanvasGroupWork, teamFinder } from "./teams";

/** Someone in the download, in the roster, or in both. */
export interface Person extends Identity {
  handIn?: HandIn;
  enrolled?: Enrolled;
  /** Why it is not certain who this is. */
  problem?: string;
}

interface JoinOptions {
  /** The assignment's id, which a repository's name often holds. */
  id: string;
  roster?: Enrolled[];
  aliases: Record<string, string>;
  /** Whose a marker has said that a submission is. That comes before any alias. */
  ownersOf?: (handIn: HandIn) => { name: string; id: string | null }[] | undefined;
}

export function joinPeople(handIns: HandIn[], options: JoinOptions): Person[] {
  const people = options.roster
    ? withRoster(handIns, options.roster, options)
    : alone(handIns, options);
  const key = ({ name, ids }: Person): string =>
    `${exactKey(name).normalize("NFD")}\0${shownId(ids) ?? ""}`;
  return people
    .map((person) => ({ person, key: key(person) }))
    .sort((one, other) => (one.key < other.key ? -1 : +(one.key > other.key)))
    .map(({ person }) => person);
}

/** Without a roster, namesakes are told apart only by an id that a gradebook would have too. */
function alone(handIns: HandIn[], { aliases, ownersOf }: JoinOptions): Person[] {
  const aliasOf = aliasFinder(aliases);
  const people = handIns.flatMap(
    (handIn) =>
      ownersOf?.(handIn)?.map(({ name, id }, _, all) => ({
        name,
        ids: id ? { number: id } : all.length > 1 ? {} : handIn.ids,
        handIn,
      })) ?? { name: aliasOf(handIn) ?? handIn.name, ids: handIn.ids, handIn },
  );
  const byName = new Index(people, ({ name }) => [exactKey(name)]);
  return people.map((person) => {
    const namesakes = byName.find(exactKey(person.name));
    const isKnown = lastingIds(person.ids).length > 0 || person.ids.moodle;
    if (namesakes.length === 1 || isKnown) return person;
    const sources = namesakes.slice(0, 5).map(({ handIn }) => handIn.attempts[0].source);
    const problem =
      `${namesakes.length} submissions are under this name: ${sources.join("; ")}. ` +
      advice(person.handIn, "FULL NAME");
    return { ...person, problem };
  });
}

function withRoster(handIns: HandIn[], roster: Enrolled[], options: JoinOptions): Person[] {
  const { candidates, decided } = candidatesOf(handIns, roster, options);
  const claims = new Map<Enrolled, HandIn[]>(roster.map((enrolled) => [enrolled, []]));
  for (const [handIn, rows] of candidates) {
    // What a marker has settled is not put in doubt by a submission that could be anyone's.
    for (const row of rows)
      if (rows.length === 1 || !decided.has(row)) claims.get(row)!.push(handIn);
  }
  const absent = roster.filter((enrolled) => claims.get(enrolled)!.length === 0);
  // Suggestions cost a pass over the absent, which is too much when a whole class is unmatched.
  const absentNames = absent.length <= 200 ? absent.map(({ name }) => name) : [];

  const people = Array.from(candidates, ([handIn, rows]): Person => {
    const { name, ids } = handIn;
    const rivals = rows.length === 1 ? claims.get(rows[0])! : [];
    if (rivals.length === 1) {
      const [enrolled] = rows;
      const known = Object.entries(enrolled.ids).filter(([, id]) => id);
      const merged = { ...ids, ...Object.fromEntries(known) };
      return { name: enrolled.isNamed ? enrolled.name : name, ids: merged, handIn, enrolled };
    }
    if (handIn.isAnonymous && rows.length === 0) {
      const problem = ids.moodle
        ? "Moodle hides whose this is. Give this assignment's grading worksheet as --roster."
        : "Canvas hides whose this is. Turn off anonymous grading, and download the submissions again.";
      return { name, ids, handIn, problem };
    }
    const cause =
      rows.length === 0
        ? `Nobody in the roster matches.${didYouMean(name, absentNames)}`
        : rows.length > 1
          ? `This could be ${rows.slice(0, 5).map(describe).join(" or ")}.`
          : `${rivals.length} submissions could be from ${describe(rows[0])}.`;
    return { name, ids, handIn, problem: `${cause} ${advice(handIn, "ROSTER ID")}` };
  });

  const ifAbsent = isCanvasGroupWork(people)
    ? "May be in a group that handed in: Canvas's download names only one member of each. " +
      'If so, give the group\'s mark on Canvas, or set a "score".'
    : undefined;
  const joined = new Set(people.map(({ enrolled }) => enrolled));
  for (const enrolled of roster.filter((row) => !joined.has(row))) {
    const sources = claims
      .get(enrolled)!
      .slice(0, 5)
      .map(({ attempts }) => attempts[0].source);
    const problem = sources.length > 0 ? `May have handed in ${sources.join(" or ")}.` : ifAbsent;
    people.push({ name: enrolled.name, ids: enrolled.ids, enrolled, problem });
  }
  return people;
}

/** Each submission with the rows that it could belong to. A team's is there once for each member. */
function candidatesOf(
  handIns: HandIn[],
  roster: Enrolled[],
  { id, aliases, ownersOf }: JoinOptions,
): { candidates: Map<HandIn, Enrolled[]>; decided: Set<Enrolled> } {
  const aliasOf = aliasFinder(aliases);
  const matcher = new Matcher(roster, handIns, id);
  const membersOf = teamFinder(roster);
  const decided = new Set<Enrolled>();
  const candidates = new Map(
    handIns.flatMap((handIn): [HandIn, Enrolled[]][] => {
      const owners = ownersOf?.(handIn)?.map((owner) => matcher.byOwner(owner));
      for (const [row, other] of owners ?? []) if (row && !other) decided.add(row);
      if (owners)
        return owners.map((rows) => [owners.length > 1 ? { ...handIn, ids: {} } : handIn, rows]);
      const alias = aliasOf(handIn);
      if (alias !== undefined) return [[handIn, matcher.byAlias(alias)]];
      if (!membersOf) return [[handIn, matcher.candidatesFor(handIn)]];
      const members = membersOf(handIn);
      if (members.length === 0)
        return [[handIn, handIn.ids.moodle ? [] : matcher.candidatesFor(handIn)]];
      return members.map((member) => [{ ...handIn, ids: {} }, [member]]);
    }),
  );
  for (const row of decided) joinSubmissionsOf(row, candidates);
  return { candidates, decided };
}

/** A student who turns out to have several submissions has them as attempts. */
function joinSubmissionsOf(row: Enrolled, candidates: Map<HandIn, Enrolled[]>): void {
  const theirs = [...candidates].flatMap(([handIn, [first, other]]) =>
    first === row && !other ? [handIn] : [],
  );
  if (theirs.length < 2) return;
  for (const handIn of theirs) candidates.delete(handIn);
  const attempts = theirs
    .flatMap((handIn) => handIn.attempts)
    .sort(
      (one, other) => (one.submittedAt?.toMillis() ?? 0) - (other.submittedAt?.toMillis() ?? 0),
    );
  const problem = theirs.find((handIn) => handIn.problem)?.problem;
  const tie = `${theirs.length} submissions are this student's. Choose the one to grade.`;
  candidates.set({ ...theirs[0], attempts, problem, tie }, [row]);
}

function aliasFinder(aliases: Record<string, string>): (handIn: HandIn) => string | undefined {
  const byKey = new Map(Object.entries(aliases).map(([from, to]) => [idKey(from), to]));
  return ({ name, ids, attempts }) =>
    [...Object.values(ids), attempts[0].source, name]
      .map((text) => text && byKey.get(idKey(text)))
      .find(Boolean);
}

function advice({ ids, attempts }: HandIn, value: string): string {
  const key = JSON.stringify(shownId(ids) ?? attempts[0].source);
  return `Say whose it is in the settings: aliases: { ${key}: ${value} }`;
}
