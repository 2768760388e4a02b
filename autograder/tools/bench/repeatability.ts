// `npm run repeatability` grades the same work 20 times, and fails if one byte of a result changes.
import { Worker } from "node:worker_threads";
import { allAssignments } from "../../catalog";
import { applyEdits, loadPlan } from "../../audit/plan";
import { withGraders } from "../../runner/node-grader";
import type { GradeRequest } from "../../runner/run-checks";
import { loadSubmission } from "../../submission/load-submission";
import { JOBS } from "./commands";

const CONDITIONS = [
  { name: "1 job", repeats: 5, jobs: 1, busyThreads: 0 },
  { name: "2 jobs", repeats: 10, jobs: 2, busyThreads: 0 },
  { name: "2 jobs with every core already busy", repeats: 5, jobs: 2, busyThreads: JOBS },
];

const requests = allAssignments().flatMap((assignment): GradeRequest[] => {
  const { setup } = loadSubmission(assignment, { solution: true });
  const { mistakes } = loadPlan(assignment.game.id);
  const { name, edits } = mistakes[Math.floor(mistakes.length / 2)];
  return [setup.pack.stubs, setup.files, applyEdits(setup.files, name, edits)].map((files) => ({
    assignment,
    setup: { ...setup, files },
    seed: 1,
    notes: [],
  }));
});

const firstResults = new Map<GradeRequest, string>();
for (const { name, repeats, jobs, busyThreads } of CONDITIONS) {
  const load = Array.from({ length: busyThreads }, () => new Worker("for (;;);", { eval: true }));
  const queue = Array.from({ length: repeats }, () => requests).flat();
  const isSame = await withGraders(
    queue,
    async (request, grader) => {
      const result = JSON.stringify(await grader.grade(request));
      if (!firstResults.has(request)) firstResults.set(request, result);
      return result === firstResults.get(request);
    },
    jobs,
  );
  await Promise.all(load.map((thread) => thread.terminate()));
  const changed = isSame.filter((same) => !same).length;
  console.log(`${name}: ${changed} of ${queue.length} results changed`);
  if (changed > 0) process.exitCode = 1;
}
