import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { isCode, type GameSetup } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../catalog/assignment";
import { withGraders } from "../../runner/node-grader";
import { DEFAULT_SEED, type CheckResult, type Result } from "../../runner/result";
import { hasSolution, loadPack } from "../../catalog";
import { sameCode } from "../../submission/likeness";
import { loadSubmission } from "../../submission/load-submission";

/**
 * Refuses an assignment whose stubs pass any check, or whose solution does not pass them all, on the
 * public seed and on the course's own. Returns the stubs' result, which lists every check.
 */
export async function proveGrader(assignment: Assignment, seed = DEFAULT_SEED): Promise<Result> {
  const { id } = assignment.game;
  if (!hasSolution(id)) {
    throw refusal(
      `This copy has no solution to try the checks of ${id} on. Use the instructor's copy.`,
    );
  }
  const seeds = [...new Set([DEFAULT_SEED, seed])];
  const stubResult = await proveStubs(assignment, seeds);
  await proveSolution(assignment, seeds);
  return stubResult;
}

/** A mistake in a rig, a given file or a number shows only when it runs, and looks like a student's. */
export async function proveSolution(assignment: Assignment, seeds = [DEFAULT_SEED]): Promise<void> {
  const { id } = assignment.game;
  for (const result of await gradeOnSeeds(assignment, solutionOf(assignment), seeds)) {
    const unmet = result.checks.filter(({ status }) => status !== "passed");
    if (unmet.length === 0 && !result.unsure) continue;
    const cause =
      unmet.length > 0
        ? `does not pass ${listed(unmet, result)}`
        : `has no sure mark (${result.unsure})`;
    throw refusal(
      `The solution of ${id} ${cause}. Mend it or the check: arcade check ${id} --solution --seed ${result.seed}`,
    );
  }
}

/** Refuses stubs that hold finished work. Returns their result on the first seed. */
export async function proveStubs(assignment: Assignment, seeds = [DEFAULT_SEED]): Promise<Result> {
  const { id } = assignment.game;
  const pack = loadPack(id);
  const rebuild = assignment.course ? "" : ', and run "npm run starters" and "npm run build"';
  const remedy = `Put the unfinished files back in exercises/${id}${rebuild}.`;
  const solved = hasSolution(id) ? solutionOf(assignment).files : {};
  // One finished file may pass nothing while the others are stubs. A shader may need no change.
  const finished = Object.keys(pack.stubs).filter(
    (file) => isCode(file) && sameCode(pack.stubs[file], solved[file]),
  );
  if (finished.length > 0) {
    throw refusal(
      `Students would be handed the solution of ${id}: ${finished.join(", ")}. ${remedy}`,
    );
  }
  const results = await gradeOnSeeds(
    assignment,
    { pack, files: pack.stubs, media: pack.media },
    seeds,
  );
  for (const result of results) {
    const passed = result.checks.filter(({ status }) => status === "passed");
    if (passed.length === 0) continue;
    throw refusal(
      `The stubs of ${id} pass ${listed(passed, result)}, so they may hold finished work. ${remedy}`,
    );
  }
  return results[0];
}

function solutionOf(assignment: Assignment): GameSetup {
  return loadSubmission(assignment, { solution: true }).setup;
}

function gradeOnSeeds(
  assignment: Assignment,
  setup: GameSetup,
  seeds: number[],
): Promise<Result[]> {
  return withGraders(seeds, (seed, grader) => grader.grade({ assignment, setup, notes: [], seed }));
}

function listed(checks: CheckResult[], { seed }: Result): string {
  return `${count(checks.length, "check")} on seed ${seed}, first "${checks[0].id}"`;
}

function refusal(cause: string): UserError {
  return new UserError(`Nothing was written. ${cause}`);
}
