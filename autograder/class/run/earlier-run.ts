// What the last run into a folder left there.
import { cpSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { writing } from "../../system/writing";
import { describe, exactKey, idKey, Index } from "../intake/identity";
import type { StudentRecord } from "../marks/results";
import type { Person } from "../roster/people";
import { RUN_FILES } from "./out-folder";

const text = z.string().nullable();
const recordSchema = z.object({
  name: z.string(),
  id: text,
  source: text,
  mark: z.object({ score: z.number(), maxScore: z.number(), grade: text }).nullable(),
});
const resultsSchema = z.object({ students: z.array(recordSchema) });

export type EarlierRecord = Pick<StudentRecord, "name" | "id" | "source" | "mark">;

export function readEarlierRun(out: string): EarlierRecord[] {
  const file = path.join(out, "results.json");
  if (!existsSync(file)) return [];
  try {
    return resultsSchema.parse(JSON.parse(readFileSync(file, "utf8"))).students;
  } catch {
    throw new UserError(
      `${file} is damaged, so it is not known whose grades it holds. Move it and the files beside it, or choose another --out folder.`,
    );
  }
}

/**
 * Copies the last run's files to a folder of their own, if this run would leave out anyone's work.
 * Returns a sentence that says so.
 */
export function keepEarlierRun(out: string, earlier: EarlierRecord[], people: Person[]): string[] {
  const missing = missingFrom(people, earlier);
  if (missing.length === 0) return [];
  let number = 1;
  while (existsSync(path.join(out, `earlier-${number}`))) number++;
  const folder = path.join(out, `earlier-${number}`);
  for (const name of RUN_FILES.filter((it) => existsSync(path.join(out, it)))) {
    writing(folder, () =>
      cpSync(path.join(out, name), path.join(folder, name), { recursive: true }),
    );
  }
  const [{ name, id }] = missing;
  const others = missing.length > 1 ? ` and ${count(missing.length - 1, "other")}` : "";
  return [
    `The last run into ${out} had work from ${describe({ name, ids: { number: id ?? undefined } })}${others}, which this one ` +
      `lacks. Its grades, report and feedback are kept in ${folder}.`,
  ];
}

function missingFrom(people: Person[], earlier: EarlierRecord[]): EarlierRecord[] {
  const present = people.filter(({ handIn }) => handIn);
  const byId = new Index(present, ({ ids }) => Object.values(ids).map((id) => id && idKey(id)));
  const byName = new Index(present, ({ name }) => [exactKey(name)]);
  const bySource = new Index(present, ({ handIn }) => handIn!.attempts.map(({ source }) => source));
  return earlier.filter(({ name, id, source, mark }) => {
    if (source === null) return false;
    const same = id === null ? byName.find(exactKey(name)) : byId.find(idKey(id));
    // With another section's roster, the work is still there but is nobody's.
    return ![...same, ...bySource.find(source)].some(({ problem }) => !problem || !mark);
  });
}
