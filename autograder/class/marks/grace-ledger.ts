import { existsSync } from "node:fs";
import * as z from "zod";
import { parseStored, type StoredFormat } from "../../../engine/core/stored";
import { decodeText } from "../../../engine/core/text";
import { areApart, Index, lastingIds, looseKeys, type Identity } from "../intake/identity";
import { readInput, writeWhole } from "../files";

const id = z.string().optional();
const lineSchema = z.object({
  assignment: z.string(),
  name: z.string(),
  ids: z.object({ number: id, username: id, email: id, canvas: id }),
  days: z.int().min(0),
});
type Line = z.infer<typeof lineSchema>;

const LEDGER: StoredFormat<{ spent: Line[] }> = {
  kind: "grace-day ledger",
  newestFormat: 1,
  schema: z.object({ format: z.literal(1), spent: z.array(lineSchema) }),
  remedy: "Mend it, or delete it and grade each assignment again, the earliest first.",
};

export function ledgerBeside(settingsFile: string): string {
  return `${settingsFile.replace(/\.ya?ml$/i, "")}.grace-days.json`;
}

/** The grace days that each student has spent on each assignment. */
export class GraceLedger {
  private readonly lines: Line[];
  private readonly byId: Index<Line>;
  private readonly byName: Index<Line>;
  private readonly classByName: Index<Identity>;

  constructor(
    private readonly file: string,
    private readonly assignment: string,
    private readonly people: readonly Identity[],
  ) {
    const text = existsSync(file) ? decodeText(readInput(file, "the grace-day ledger")) : undefined;
    this.lines = text === undefined ? [] : parseStored(text, file, LEDGER).spent;
    this.byId = new Index(this.lines, ({ ids }) => lastingIds(ids));
    this.byName = new Index(this.lines, ({ name }) => looseKeys(name));
    this.classByName = new Index(people, ({ name }) => looseKeys(name));
  }

  /** Days spent on this assignment are left out, so that grading it again never spends them twice. */
  spentElsewhere(person: Identity): number | "unknown" {
    const { sure, unsure } = this.linesOf(person);
    const isElsewhere = ({ assignment }: Line): boolean => assignment !== this.assignment;
    if (unsure.some(isElsewhere)) return "unknown";
    const days = new Map(sure.filter(isElsewhere).map((line) => [line.assignment, line.days]));
    return [...days.values()].reduce((sum, spent) => sum + spent, 0);
  }

  /** Replaces these people's lines for this assignment. Anyone else's stay. */
  save(spending: ReadonlyMap<Identity, number>): void {
    const { assignment } = this;
    // Another assignment may have been graded while this one ran.
    const now = new GraceLedger(this.file, assignment, this.people);
    const theirs = new Set([...spending.keys()].flatMap((person) => now.linesOf(person).sure));
    const kept = now.lines.filter((line) => line.assignment !== assignment || !theirs.has(line));
    const added = Array.from(spending, ([{ name, ids }, days]) => ({ assignment, name, ids, days }))
      .filter(({ days }) => days > 0)
      .map((line) => lineSchema.parse(line));
    const spent = [...kept, ...added].sort((one, other) =>
      one.assignment.localeCompare(other.assignment, "en"),
    );
    writeWhole(this.file, `${JSON.stringify({ kind: LEDGER.kind, format: 1, spent }, null, 2)}\n`);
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
