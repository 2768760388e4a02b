// Finds the students that decisions are about, in a download that may be newer than they are.
import { count } from "../../../engine/core/text";
import type { Attempt, HandIn } from "../intake/download";
import { exactKey, idKey, Index, namesAgree, shownId, type Identity } from "../intake/identity";
import type { Person } from "../roster/people";
import type { Decision, StudentRef } from "./decision";
import { agreed, isAboutAllAttempts, topicsOf, unreplaced, type Topic } from "./topics";
import type { WorkDigests } from "./work-digest";

/** Partners share whatever is decided about their work, but not these. */
const PERSONAL = ["owner", "add", "score", "grade", "lateDays"];

export function refOf({ name, ids }: Identity, attempts: Attempt[] = []): StudentRef {
  return { name, id: shownId(ids), source: attempts[0]?.source ?? null };
}

/** The decisions that stand, for one run. */
export class ClassMarking {
  /** The comments for everyone with a mistake. */
  readonly shared: Topic[];
  private readonly standing: Decision[];
  private readonly found = new Set<Decision>();
  private readonly owners: Map<HandIn, Decision[]>;
  private readonly handInOf: Map<Attempt, HandIn>;
  private byPerson = new Map<Person, Decision[]>();

  constructor(
    decisions: Decision[],
    handIns: HandIn[],
    readonly digests: WorkDigests,
  ) {
    const standing = unreplaced(decisions);
    this.shared = topicsOf(standing.filter(({ student }) => !student));
    this.standing = standing.filter(({ student }) => student);
    const owners = this.standing.filter(({ action }) => action.type === "owner");
    this.owners = this.distribute(owners, handIns, ({ attempts }) => attempts);
    this.handInOf = new Map(handIns.flatMap((it) => it.attempts.map((one) => [one, it] as const)));
  }

  /** Whose a marker has said that it is. */
  ownersOf(handIn: HandIn): Pick<StudentRef, "name" | "id">[] | undefined {
    return agreed(topicsOf(this.owners.get(handIn) ?? []), "owner")[0]?.action.students;
  }

  /** Call once the download is joined to the roster. Returns warnings. */
  join(people: Person[]): string[] {
    const others = this.standing.filter(({ action }) => action.type !== "owner");
    this.byPerson = this.distribute(others, people, ({ handIn }) => handIn?.attempts ?? []);
    const lost = this.standing.filter(
      (it) => !this.found.has(it) && !it.isWithdrawn && it.action.type !== "assign",
    );
    if (lost.length === 0) return [];
    const names = [...new Set(lost.map(({ student }) => student!.name))];
    const more = names.length > 5 ? ` and ${count(names.length - 5, "other")}` : "";
    return [
      `${count(lost.length, "marking decision is", "marking decisions are")} kept but not used, ` +
        `since this run cannot find ${names.slice(0, 5).join("; ")}${more}.`,
    ];
  }

  /** The submissions that a person has, as the download has them. */
  handInsOf({ handIn }: Person): HandIn[] {
    return [...new Set(handIn?.attempts.flatMap((it) => this.handInOf.get(it) ?? []))];
  }

  ownerTopicsOf(handIn: HandIn): Topic[] {
    return topicsOf(this.owners.get(handIn) ?? [], () => this.digests.of(handIn.attempts));
  }

  /** @param graded the attempt that counts. Without it, no topic is called outdated. */
  topicsOf(person: Person, graded?: Attempt[]): Topic[] {
    const own = topicsOf(this.byPerson.get(person) ?? [], (type) => {
      if (!graded || type === "assign") return undefined;
      return this.digests.of(isAboutAllAttempts(type) ? (person.handIn?.attempts ?? []) : graded);
    });
    return [...this.handInsOf(person).flatMap((handIn) => this.ownerTopicsOf(handIn)), ...own];
  }

  /** A decision follows the work. Where that has another name by now, it follows the student. */
  private distribute<Holder extends Identity>(
    decisions: Decision[],
    holders: Holder[],
    attemptsOf: (holder: Holder) => Attempt[],
  ): Map<Holder, Decision[]> {
    const theirs = new Map<Holder, Decision[]>();
    if (decisions.length === 0) return theirs;
    const bySource = new Index(holders, (it) => attemptsOf(it).map(({ source }) => source));
    const byId = new Index(holders, ({ ids }) => Object.values(ids).map((id) => id && idKey(id)));
    const byName = new Index(holders, ({ name }) => [exactKey(name)]);
    const named = ({ name, id }: StudentRef): Holder[] =>
      id === null
        ? byName.find(exactKey(name))
        : byId.find(idKey(id)).filter((it) => namesAgree(it.name, name) || shownId(it.ids) === id);
    for (const decision of decisions) {
      const student = decision.student!;
      const [sharers, same] = [bySource.find(student.source ?? undefined), named(student)];
      const isPersonal = sharers.length > 1 && PERSONAL.includes(decision.action.type);
      const matches = isPersonal ? sharers.filter((it) => same.includes(it)) : sharers;
      for (const holder of matches.length === 0 && same.length === 1 ? same : matches) {
        theirs.set(holder, [...(theirs.get(holder) ?? []), decision]);
        this.found.add(decision);
      }
    }
    return theirs;
  }
}
