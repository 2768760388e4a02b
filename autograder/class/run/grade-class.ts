import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { GraderPool } from "../../runner/node-grader";
import { findAssignment } from "../../catalog";
import type { Decision } from "../marking/decision";
import { DecisionStore } from "../marking/store";
import { unusedComments } from "../marks/marked";
import { requireKnownLastRun, writeLastRun } from "./last-run";
import { ResultCache } from "../marks/cache";
import { Examiner, type Examined } from "../marks/examiner";
import type { KeptCell } from "../marks/gradebook";
import { WrittenMarks } from "../marks/written-marks";
import { readEarlierRun } from "./earlier-run";
import { saveMarks } from "./save-marks";
import { claimOutFolder } from "./out-folder";
import { planClass, type ClassRequest, type Plan } from "./plan";
import { hasScoreSet, recordsOf, type Case } from "../marks/record";
import { addressesOf } from "../report/feedback/addresses";
import { writeReports } from "../report/write-reports";
import type { ClassResults, StudentRecord } from "../marks/results";
import type { GradedClass } from "../report/graded-class";
import type { Roster } from "../roster/roster";
import { applySettings } from "../settings/apply";
import { listOutsideWork } from "../similarity/outside-work";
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
  kept: KeptCell[];
  /** The site that the roster is from. */
  rosterSite?: Roster["site"];
  remarks: string[];
  written: string[];
}

interface Run extends Pick<GradedClass, "outsideWork"> {
  plan: Plan;
  request: ClassRequest;
  decisions: Decision[];
}

/** The whole of `arcade grade`. `arcade merge` is the same run, with the shards' caches to draw on. */
export async function gradeClass(request: ClassRequest, options: RunOptions): Promise<Outcome> {
  // Left alone, V8 collects a Worker's small heap after every few submissions, and then compiles
  // much of our code again. The Worker's heap limit still holds.
  setFlagsFromString("--initial-old-space-size=96");
  const graders = new GraderPool(options.jobs, "class-worker");
  let release: (() => void) | undefined;
  try {
    const { id } = findAssignment(request.assignment).game;
    const decisions = new DecisionStore(options.out, id).readAll();
    const plan = planClass(request, decisions);
    const outside = listOutsideWork(request, plan);
    plan.warnings.push(...outside.warnings);
    release = claimOutFolder(options.out, {
      id,
      inputs: [
        request.download,
        request.roster ?? [],
        request.settings ?? [],
        request.against ?? [],
      ].flat(),
      isShard: options.shard !== undefined,
    });
    requireKnownLastRun(options.out);
    return await gradeWith(
      graders,
      { plan, request, decisions, outsideWork: outside.works },
      options,
    );
  } finally {
    release?.();
    await graders.close();
  }
}

async function gradeWith(
  graders: GraderPool,
  { plan, request, decisions, outsideWork }: Run,
  options: RunOptions,
): Promise<Outcome> {
  const { out, shard, onProgress } = options;
  const { assignment, pack, settings, cases } = plan;
  const { id, title } = assignment.game;
  const column = plan.sheet?.column;
  const earlier = shard ? [] : readEarlierRun(out);
  const written = column && new WrittenMarks(out, column, earlier);
  const cache = new ResultCache(id, out, options.reuse);
  const examiner = new Examiner({
    assignment,
    pack,
    cache,
    seed: settings.seed ?? options.defaultSeed,
  });
  // This tries the settings on real checks before the class is graded, not after.
  const blank =
    request.settings === undefined && !cases.some(hasScoreSet)
      ? undefined
      : applySettings(
          (await graders.map([0], (_, grader) => examiner.gradeStubs(grader)))[0],
          settings,
        );

  const queue = cases
    .filter(({ timing }) => timing)
    .filter((_, place) => !shard || place % shard.of === shard.index - 1);
  let done = 0;
  onProgress(done, queue.length);
  const handled = await graders.map(queue, async (one, grader) => {
    const { attempt, earlier } = one.work!;
    one.examined = await examiner.examine(attempt, earlier, grader);
    onProgress(++done, queue.length);
    return one.examined.how;
  });
  const outcome = { title, site: plan.site, rosterSite: plan.sheet?.roster.site, handled };
  if (shard) {
    writeShard(out, shard, { ...request, assignment: id });
    return { ...outcome, kept: [], remarks: plan.warnings, written: [] };
  }

  const { shared } = plan.marking;
  const students = recordsOf(cases, { assignment, settings, blank, column, shared });
  const results: ClassResults = { format: 1, assignment: id, students };
  const saved = saveMarks(plan, results, { out, earlier, written, replace: request.replace });
  const remarks = [...plan.warnings, ...unusedComments(shared, students), ...saved.remarks];
  writeLastRun(out, { ...request, assignment: id }, decisions);
  const caseOf = new Map<StudentRecord, Case>(students.map((it, place) => [it, cases[place]]));
  const graded: GradedClass = {
    assignment,
    settings,
    results,
    out,
    graders,
    addresses: addressesOf(cases, { site: plan.site, slugs: students.map(({ slug }) => slug) }),
    outsideWork,
    loadSubmission: (student) => {
      const attempt = student.result && caseOf.get(student)?.work?.attempt;
      return attempt ? examiner.load(attempt) : undefined;
    },
  };
  // Only now, with the marks safe on disk.
  remarks.push(...(await writeReports(graded, { onProgress: options.onReportProgress })));
  const names = [
    "grades.csv",
    "results.json",
    "report.html",
    "feedback",
    "feedback.zip",
    "similar.csv",
  ];
  const files = names.map((name) => path.join(out, name));
  return { ...outcome, students, kept: saved.kept, remarks, written: files };
}
