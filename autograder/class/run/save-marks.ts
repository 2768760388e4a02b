import { count } from "../../../engine/core/text";
import { describe } from "../intake/identity";
import { filledGradebook } from "../marks/fill-roster";
import { plainGradebook, type Gradebook } from "../marks/gradebook";
import type { Spending } from "../marks/grace-ledger";
import { hasScoreSet } from "../marks/record";
import type { ClassResults } from "../marks/results";
import type { WrittenMarks } from "../marks/written-marks";
import type { Person } from "../roster/people";
import { keepEarlierRun, type EarlierRecord } from "./earlier-run";
import { writeGrades } from "./out-folder";
import type { Plan } from "./plan";

const MAX_NAMED = 5;
const OWN_ENTRY_STANDS =
  "Staff have made their own entry for this work in the gradebook, and that is what counts.";

interface Destination {
  out: string;
  earlier: EarlierRecord[];
  /** Set when there is a roster. */
  written?: WrittenMarks;
  replace?: boolean;
}

/** Writes the sheet, the results and the ledger. Returns what the instructor should know of them. */
export function saveMarks(
  plan: Plan,
  results: ClassResults,
  { out, earlier, written, replace }: Destination,
): Omit<Gradebook, "bytes"> {
  const { cases, sheet, settings } = plan;
  const records = new Map(
    cases.flatMap(({ person: { enrolled } }, place) =>
      enrolled ? [[enrolled, results.students[place]] as const] : [],
    ),
  );
  const letters = Object.keys(settings.letters ?? {});
  const { bytes, remarks, kept } =
    sheet && written
      ? filledGradebook(sheet.roster, { column: sheet.column, records, written, replace, letters })
      : plainGradebook(results.students);
  // Or else their feedback would give a mark that the gradebook does not have.
  for (const { student } of kept) student.remarks.push(OWN_ENTRY_STANDS);
  const toGradeAgain = spendGraceDays(plan, results);
  remarks.push(
    ...keepEarlierRun(
      out,
      earlier,
      [...cases, ...plan.setAside].map(({ person }) => person),
    ),
  );
  written?.save();
  const backup = writeGrades(out, results, bytes);
  if (backup) remarks.push(`grades.csv had been edited, so that copy is now ${backup}.`);
  return { remarks: [...remarks, ...toGradeAgain], kept };
}

function spendGraceDays({ cases, ledger }: Plan, { students }: ClassResults): string[] {
  const spending = new Map<Person, Spending>();
  for (const [place, one] of cases.entries()) {
    const { person, examined, timing } = one;
    // A student who is absent from this download, or whom the grader failed, keeps their old line.
    if (!timing || examined?.how === "grader fault") continue;
    const wanted = hasScoreSet(one) || person.problem ? 0 : timing.graceDaysWanted;
    spending.set(person, { days: students[place].graceDaysUsed, wanted });
  }
  return Array.from(ledger?.save(spending) ?? [], ([assignment, people]) => {
    const more =
      people.length > MAX_NAMED ? ` and ${count(people.length - MAX_NAMED, "other")}` : "";
    return (
      `Grade ${assignment} again. Grace days go by due date, and those left for it have changed ` +
      `for ${people.slice(0, MAX_NAMED).map(describe).join("; ")}${more}.`
    );
  });
}
