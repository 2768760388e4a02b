import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { GraderPool } from "../../runner/node-grader";
import { GraderFault } from "../../runner/grading";
import type { Result } from "../../runner/result";
import { ResultCache } from "../marks/cache";
import { Examiner, type Examined } from "../marks/examiner";
import { filledGradebook, plainGradebook } from "../marks/gradebook";
import { claimOutFolder, writeGrades } from "./out-folder";
import { planClass, type ClassRequest, type Plan } from "./plan";
import { recordsOf, type Case } from "../marks/record";
import { writeReports } from "../report/write-reports";
import type { ClassResults, GradedClass, StudentRecord } from "../marks/results";
import { applySettings } from "../settings/apply";
import { writeShard, type Shard } from "./shards";

export interface RunOptions {
  out: string;
  jobs: number;
  /** The seed to use if neither the request nor the settings have one. */
  defaultSeed: number;
  shard?: Shard;
  /** The folders whose caches may be used. */
  reuse: string[];
  onProgress: (done: number, total: number) => void;
  onReportProgress?: RunOptions["onProgress"];
}

export interface Outcome {
  title: string;
  site: Plan["site"];
  /** How each submission that this run took on was dealt with. */
  handled: Examined["how"][];
  /** Left out for a shard. */
  students?: StudentRecord[];
  remarks: string[];
  written: string[];
}

/** The whole of `arcade grade`. `arcade merge` is the same run, with the shards' caches to draw on. */
export function gradeClass(request: ClassRequest, options: RunOptions): Promise<Outcome> {
  // Left alone, V8 collects a Worker's small heap after every few submissions, and then compiles
  // much of our code again. The Worker's heap limit still holds.
  setFlagsFromString("--initial-old-space-size=96");
  const graders = new GraderPool(options.jobs, "class-worker");
  return gradeWith(graders, request, options).finally(() => graders.close());
}

async function gradeWith(
  graders: GraderPool,
  request: ClassRequest,
  options: RunOptions,
): Promise<Outcome> {
  const { out, shard, onProgress } = options;
  const plan = planClass(request);
  const { assignment, pack, settings, cases } = plan;
  const { id, title } = assignment.game;
  claimOutFolder(out, id, [request.download, request.roster ?? [], request.settings ?? []].flat());
  const cache = new ResultCache(id, out, options.reuse);
  const examiner = new Examiner({
    assignment,
    pack,
    cache,
    seed: settings.seed ?? options.defaultSeed,
  });
  // This tries the settings on real checks before the class is graded, not after.
  const blank =
    request.settings === undefined
      ? undefined
      : applySettings(await gradeStubs(examiner, graders), settings);

  const queue = cases
    .filter(({ timing }) => timing)
    .filter((_, place) => !shard || place % shard.of === shard.index - 1);
  let done = 0;
  onProgress(done, queue.length);
  const handled = await graders.map(queue, async (one, grader) => {
    const { attempt } = one.timing!;
    const { attempts } = one.person.handIn!;
    one.examined = await examiner.examine(
      attempt,
      attempts.slice(0, attempts.indexOf(attempt)),
      grader,
    );
    onProgress(++done, queue.length);
    return one.examined.how;
  });
  const outcome = { title, site: plan.site, handled };
  if (shard) {
    writeShard(out, shard, { ...request, assignment: id });
    return { ...outcome, remarks: plan.warnings, written: [] };
  }

  const students = recordsOf(cases, { assignment, settings, blank });
  const results: ClassResults = { format: 1, assignment: id, students };
  const remarks = [...plan.warnings, ...saveMarks(plan, results, out)];
  const caseOf = new Map<StudentRecord, Case>(students.map((it, place) => [it, cases[place]]));
  const graded: GradedClass = {
    assignment,
    settings,
    results,
    out,
    graders,
    loadSubmission: (student) => {
      const attempt = student.result && caseOf.get(student)?.timing?.attempt;
      return attempt ? examiner.load(attempt) : undefined;
    },
  };
  // Only now, with the marks safe on disk.
  remarks.push(...(await writeReports(graded, { onProgress: options.onReportProgress })));
  const names = ["grades.csv", "results.json", "report.html", "feedback"];
  const written = names.map((name) => path.join(out, name));
  return { ...outcome, students, remarks, written };
}

async function gradeStubs(examiner: Examiner, graders: GraderPool): Promise<Result> {
  const stubs = examiner.load({ entries: () => [] });
  const [{ result, problems }] = await graders.map([stubs], (it, grader) =>
    examiner.grade(it, grader),
  );
  if (!result) throw new GraderFault(problems[0]);
  return result;
}

/** Returns what the instructor should know about the files. */
function saveMarks({ cases, sheet, ledger }: Plan, results: ClassResults, out: string): string[] {
  const pairs = results.students.map((record, place) => ({ record, ...cases[place] }));
  const enrolled = new Map(
    pairs.flatMap(({ person, record }) =>
      person.enrolled ? [[person.enrolled, record] as const] : [],
    ),
  );
  const { bytes, remarks } = sheet
    ? filledGradebook(sheet.roster, sheet.column, enrolled)
    : plainGradebook(results.students);
  // A student who is absent from this download, or whom the grader failed, keeps their old line.
  const spending = pairs.filter(({ examined }) => examined && examined.how !== "grader fault");
  ledger?.save(new Map(spending.map(({ person, record }) => [person, record.graceDaysUsed])));
  const backup = writeGrades(out, results, bytes);
  return backup
    ? [...remarks, `grades.csv had been edited, so that copy is now ${backup}.`]
    : remarks;
}
