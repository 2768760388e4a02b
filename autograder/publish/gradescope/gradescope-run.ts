// What `run_autograder` starts. Its one argument is Gradescope's root folder.
import { readFileSync } from "node:fs";
import path from "node:path";
import { ownPictures } from "../../../engine/core/clip-pictures";
import { messageOf } from "../../../engine/core/fault";
import { decodeText } from "../../../engine/core/text";
import { isTimeout } from "../../../engine/sandbox/timeouts";
import { findAssignment, loadGivenAssets, loadPack } from "../../catalog";
import type { Grader } from "../../runner/grader";
import { nodeGrader } from "../../runner/node-grader";
import { DEFAULT_SEED, type Result } from "../../runner/result";
import type { GradeRequest } from "../../runner/run-checks";
import { entriesAt } from "../../submission/disk";
import { PACKAGE_ROOT } from "../../system/installation";
import { writeWhole } from "../../system/writing";
import { Examiner } from "../../class/marks/examiner";
import { recordsOf } from "../../class/marks/record";
import { hasPrivateSeed, withoutPrivateSeed } from "../../class/marks/private-seed";
import { likeliestLineSchema, lineTaskFor } from "../../class/report/likeliest-line";
import type { ReportTask } from "../../class/report/report-tasks";
import { checksToSkip, stillsSchema } from "../../class/report/still/still";
import type { AssignmentSettings } from "../../class/settings/schema";
import { COURSE_FILE, type Course } from "./course";
import { graded, notGraded, type GradescopeResults } from "./results";
import { metadataSchema, timingOf, type Metadata } from "./timing";

/** Gradescope's default limit is ten. Past that it shows a 0 with no reason. */
const MAX_MINUTES = 9;
const SECONDS = { stills: 30, line: 30 };
const NO_CACHE = { keyOf: () => "", get: () => undefined, put: () => {} };
const OUR_FAULT =
  "Your work is safely handed in. Tell your instructor, who can run the autograder again.";

const [root] = process.argv.slice(2);
/** The fullest result so far. Its pictures and its likeliest line come last. */
let fallback: GradescopeResults | undefined;

async function grade(): Promise<GradescopeResults> {
  const course = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, COURSE_FILE), "utf8")) as Course;
  const { settings } = course;
  const assignment = findAssignment(course.assignment);
  const seed = settings.seed ?? DEFAULT_SEED;
  const examiner = new Examiner({
    assignment,
    pack: loadPack(course.assignment),
    seed,
    cache: NO_CACHE,
  });
  const attempt = { source: "submission", entries: () => entriesAt(path.join(root, "submission")) };
  // Gradescope must have a score, so the reason to doubt it goes beside the mark and not in its place.
  let unsure: string | undefined;
  const grader = nodeGrader("class-worker");
  const examined = await examiner.examine(attempt, [], {
    grade: async (request) => {
      const result = await gradeForShowing(request, settings, grader);
      ({ unsure } = result);
      return { ...result, unsure: undefined };
    },
  });
  const { problems } = examined;
  if (examined.how === "refused") {
    const advice = `Hand in the zip that this makes: arcade pack ${course.assignment}`;
    return notGraded([...problems, advice].join("\n"));
  }
  if (!examined.result) throw new Error(problems.join("\n"));

  const metadata = readMetadata();
  // Nobody is here to take a look, and the student can hand in again: problems are shown with the mark.
  const theCase = {
    person: { name: "", ids: {} },
    exceptions: { adjustments: [] },
    topics: [],
    timing: timingOf(attempt, metadata, course),
    examined: { ...examined, problems: [] },
  };
  const [{ result, mark, remarks, problem }] = recordsOf([theCase], {
    assignment,
    settings,
    shared: [],
  });
  if (!result || !mark) throw new Error(problem ?? "There is no mark.");
  const worth = Number(metadata.assignment?.total_points ?? mark.maxScore);
  if (worth !== mark.maxScore) {
    remarks.push(
      `The checks are worth ${mark.maxScore} points, but Gradescope counts ${worth} for this assignment.`,
    );
  }
  const marked = { result, mark, remarks, fileProblems: problems, unsure };
  // Nothing that the pictures do may cost the student this result.
  save((fallback = graded(marked, settings)));
  const skip = checksToSkip(result, settings);
  const lineTask = lineTaskFor(result, settings);
  if (!skip || !lineTask || isTimeout(result)) return fallback;
  const { setup, notes, assets } = examiner.load(attempt);
  const own = ownPictures(loadGivenAssets(course.assignment), assets);
  // Under a private seed, the result has the public one by now.
  const request = { assignment, setup, notes, seed: result.seed };
  const task: ReportTask = { type: "stills", skip, own };
  const stills = stillsSchema.parse(
    await grader.runTask(request, task, { seconds: SECONDS.stills }),
  );
  fallback = graded({ ...marked, stills }, settings);
  const likeliest = likeliestLineSchema.parse(
    await grader.runTask(request, lineTask, { seconds: SECONDS.line }),
  );
  return graded({ ...marked, stills, likeliest }, settings);
}

/** What a private seed's run said goes only to the log, which staff alone see. */
async function gradeForShowing(
  request: GradeRequest,
  settings: AssignmentSettings,
  grader: Grader,
): Promise<Result> {
  const result = await grader.grade(request);
  if (hasPrivateSeed(result, settings)) {
    const failed = result.checks.filter(({ status }) => status === "failed");
    for (const { id, message } of failed) console.log(`On the private seed, ${id}: ${message}`);
    if (result.unsure) console.log(`On the private seed, the grader is unsure: ${result.unsure}`);
  }
  return withoutPrivateSeed(result, settings, () =>
    grader.grade({ ...request, seed: DEFAULT_SEED }),
  );
}

function readMetadata(): Metadata {
  try {
    const text = decodeText(readFileSync(path.join(root, "submission_metadata.json")));
    return metadataSchema.parse(JSON.parse(text));
  } catch {
    return { users: [] };
  }
}

function save(results: GradescopeResults): void {
  writeWhole(path.join(root, "results", "results.json"), JSON.stringify(results, null, 2));
}

function finish(results: GradescopeResults): never {
  save(results);
  process.exit(0);
}

setTimeout(() => {
  finish(
    fallback ??
      notGraded(
        `The checks took over ${MAX_MINUTES} minutes. Try them with arcade check.\n${OUR_FAULT}`,
      ),
  );
}, MAX_MINUTES * 60_000);

finish(
  await grade().catch((error: unknown) => {
    // Only staff see the log, and the cause may quote a hidden check.
    console.error(messageOf(error));
    return (
      fallback ?? notGraded(`The grader itself failed, through no fault of yours.\n${OUR_FAULT}`)
    );
  }),
);
