import { UserError } from "../../../engine/core/fault";
import { count } from "../../../engine/core/text";
import { isCode } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../assignments/assignment";
import { withGraders } from "../../runner/node-grader";
import { DEFAULT_SEED, type Result } from "../../runner/result";
import { hasSolution, loadPack } from "../../workspace/installation";
import { sameCode } from "../../workspace/likeness";
import { loadSubmission } from "../../workspace/load-submission";

/**
 * Refuses an assignment whose stubs pass any check, or whose solution does not pass them all, on the
 * public seed and on the course's own. Returns the stubs' result, which lists every check.
 */
export async function proveGrader(assignment: Assignment, seed = DEFAULT_SEED): Promise<Result> {
  const { id } = assignment.game;
  const refusal = (cause: string): UserError => new UserError(`Nothing was written. ${cause}`);
  if (!hasSolution(id)) {
    throw refusal(
      `This copy has no solution to try the checks of ${id} on. Use the instructor's copy.`,
    );
  }
  const pack = loadPack(id);
  const stubs = { pack, files: pack.stubs, media: pack.media };
  const solution = loadSubmission(assignment, { solution: true }).setup;
  const retakeStubs = `Put the unfinished files back in exercises/${id}, and run "npm run starters" and "npm run build".`;
  // One finished file may pass nothing while the others are stubs. A shader may need no change.
  const finished = Object.keys(pack.stubs)
    .filter(isCode)
    .filter((file) => sameCode(pack.stubs[file], solution.files[file]));
  if (finished.length > 0) {
    throw refusal(
      `Students would be handed the solution of ${id}: ${finished.join(", ")}. ${retakeStubs}`,
    );
  }

  const requests = [...new Set([DEFAULT_SEED, seed])].flatMap((one) =>
    [stubs, solution].map((setup) => ({ assignment: id, setup, notes: [], seed: one })),
  );
  const results = await withGraders(requests, (request, grader) => grader.grade(request));
  for (const [place, { checks, unsure, seed: used }] of results.entries()) {
    const isStubs = requests[place].setup === stubs;
    const wrong = checks.filter(({ status }) => (status === "passed") === isStubs);
    const which = `${count(wrong.length, "check")} on seed ${used}, first "${wrong.at(0)?.id}"`;
    if (isStubs && wrong.length > 0) {
      throw refusal(
        `The stubs of ${id} pass ${which}, so they may hold finished work. ${retakeStubs}`,
      );
    }
    if (!isStubs && (wrong.length > 0 || unsure)) {
      const cause = wrong.length > 0 ? `does not pass ${which}` : `has no sure mark (${unsure})`;
      throw refusal(
        `The solution of ${id} ${cause}. Mend it or the check: arcade check ${id} --solution --seed ${used}`,
      );
    }
  }
  return results[0];
}
