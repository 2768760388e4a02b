import { existsSync } from "node:fs";
import * as z from "zod";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { decodeText } from "../../../engine/core/text";
import { readInput } from "../../system/read-input";
import { writeWhole } from "../../system/writing";
import { areApart, Index, lastingIds, looseKeys, type Identity } from "../intake/identity";
import { lock } from "../../system/lock";

const id = z.string().optional();
const days = z.int().min(0);
const lineSchema = z.object({
  assignment: z.string(),
  name: z.string(),
  ids: z.object({ number: id, username: id, email: id, canvas: id }),
  days,
  /** The class's deadline. This and the next two are missing from an older ledger. */
  due: z.iso.datetime({ offset: true }).optional(),
  /** How many days the student could have used. */
  wanted: days.optional(),
  /** How many they had when the assignment was graded. */
  available: days.optional(),
});
type Line = z.infer<typeof lineSchema>;

const LEDGER: StoredFormat<{ spent: Line[] }> = {
  kind: "grace-day ledger",
  newestFormat: 1,
  schema: z.object({ format: z.literal(1), spent: z.array(lineSchema) }),
  remedy: "Mend it, or delete it and grade each assignment again.",
};

export interface GraceTerms {
  /** The one being graded. */
  assignment: string;
  graceDays: number;
  /** Each assignment's deadline in ISO 8601, if it has one, in the order of the settings. */
  dues: ReadonlyMap<string, string | undefined>;
}

export interface Spending {
  days: number;
  wanted: number;
}

export function ledgerBeside(settingsFile: string): string {
  return `${settingsFile.replace(/\.ya?ml$/i, "")}.grace-days.json`;
}

/**
 * The grace days that each student has spent on each assignment. They go to assignments in the
 * order that those were due, whatever the order of grading.
 */
export class GraceLedger {
  private readonly lines: Line[];
  private readonly byId: Index<Line>;
  private readonly byName: Index<Line>;
  private readonly classByName: Index<Identity>;

  constructor(
    private readonly file: string,
    private readonly terms: GraceTerms,
    private readonly people: readonly Identity[],
  ) {
    const text = existsSync(file) ? decodeText(readInput(file, "the grace-day ledger")) : undefined;
    this.lines = text === undefined ? [] : parseStored(text, file, LEDGER).spent;
    this.byId = new Index(this.lines, ({ ids }) => lastingIds(ids));
    this.byName = new Index(this.lines, ({ name }) => looseKeys(name));
    this.classByName = new Index(people, ({ name }) => looseKeys(name));
  }

  /** What earlier assignments have left, so that grading this one again never spends days twice. */
  available(person: Identity): number | "unknown" {
    const { sure, unsure } = this.linesOf(person);
    if (unsure.some((line) => line.days > 0 && this.isBefore(line, this.terms))) return "unknown";
    return this.leftFor(this.terms, sure);
  }

  /**
   * Replaces these people's lines for this assignment. Anyone else's stay.
   * Returns each assignment that must now be graded again, with the students whom that concerns.
   */
  save(spending: ReadonlyMap<Identity, Spending>): Map<string, Identity[]> {
    const { assignment, dues } = this.terms;
    const added = [...spending]
      .filter(([, { wanted }]) => wanted > 0)
      .map(([person, spent]) => {
        const available = this.leftFor(this.terms, this.linesOf(person).sure);
        return lineSchema.parse({
          ...person,
          ...spent,
          assignment,
          due: dues.get(assignment),
          available,
        });
      });
    const release = lock(this.file, this.file);
    try {
      // Another assignment may have been graded while this one ran.
      const now = this.reread();
      const theirs = new Set([...spending.keys()].flatMap((person) => now.ownLines(person)));
      const spent = [...now.lines.filter((line) => !theirs.has(line)), ...added].sort(
        (one, other) => one.assignment.localeCompare(other.assignment, "en"),
      );
      writeWhole(
        this.file,
        `${JSON.stringify({ kind: LEDGER.kind, format: 1, spent }, null, 2)}\n`,
      );
      return this.reread().outOfDate();
    } finally {
      release();
    }
  }

  private reread(): GraceLedger {
    return new GraceLedger(this.file, this.terms, this.people);
  }

  /** A namesake's line is among them, since the namesake is in this class and gets a new one too. */
  private ownLines(person: Identity): Line[] {
    const { sure, unsure } = this.linesOf(person);
    const nameless = unsure.filter(({ ids }) => lastingIds(ids).length === 0);
    return [...sure, ...nameless].filter(({ assignment }) => assignment === this.terms.assignment);
  }

  private outOfDate(): Map<string, Identity[]> {
    const students = new Map<string, Identity[]>();
    for (const person of this.people) {
      const { sure } = this.linesOf(person);
      for (const line of sure) {
        const { assignment, days, wanted = days, available = days } = line;
        if (Math.min(wanted, this.leftFor(line, sure)) === Math.min(wanted, available)) continue;
        if (!students.get(assignment)?.push(person)) students.set(assignment, [person]);
      }
    }
    return students;
  }

  private leftFor(turn: Pick<Line, "assignment" | "due">, lines: Line[]): number {
    const earlier = lines.filter((line) => this.isBefore(line, turn));
    const spent = new Map(earlier.map((line) => [line.assignment, line.days]));
    return Math.max(
      0,
      [...spent.values()].reduce((left, it) => left - it, this.terms.graceDays),
    );
  }

  /** One with no deadline comes first. Of two due together, the first in the settings does. */
  private isBefore(...pair: Pick<Line, "assignment" | "due">[]): boolean {
    const { dues } = this.terms;
    const [one, other] = pair.map(({ assignment, due = dues.get(assignment) }) => ({
      assignment,
      time: due === undefined ? 0 : Date.parse(due),
      place: [...dues.keys()].indexOf(assignment),
    }));
    return (
      one.assignment !== other.assignment && (one.time - other.time || one.place - other.place) < 0
    );
  }

  /** Assignments may come through different sites, so a name must do where no id is shared. */
  private linesOf(person: Identity): { sure: Line[]; unsure: Line[] } {
    const sure = this.byId.find(...lastingIds(person.ids));
    const unsure: Line[] = [];
    for (const line of this.byName.find(...looseKeys(person.name))) {
      if (sure.includes(line) || areApart(line.ids, person.ids)) continue;
      const namesakes = this.classByName
        .find(...looseKeys(line.name))
        .filter((other) => other !== person && !areApart(line.ids, other.ids));
      const lineIds = lastingIds(line.ids);
      if (namesakes.some(({ ids }) => lastingIds(ids).some((it) => lineIds.includes(it)))) continue;
      (namesakes.length === 0 ? sure : unsure).push(line);
    }
    return { sure, unsure };
  }
}
