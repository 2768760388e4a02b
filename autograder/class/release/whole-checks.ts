import { UserError } from "../../../engine/core/fault";
import type { Pack } from "../../../engine/sandbox/pack";
import type { Assignment } from "../../assignments/assignment";
import { withGraders } from "../../runner/node-grader";
import { DEFAULT_SEED, type Result } from "../../runner/result";
import { loadPack } from "../../workspace/installation";

/** A students' copy would give marks that leave out the hidden checks. */
export function requireAllChecks({ hiddenChecks }: Pack): void {
  if (!hiddenChecks) return;
  throw new UserError(
    "This is the students' copy of Arcade Workbench, which lacks the hidden checks. Use the instructor's copy.",
  );
}

/** The verdicts on the files as they are handed out. It lists every check that the grader has. */
export async function stubResult({ game }: Assignment): Promise<Result> {
  const pack = loadPack(game.id);
  const setup = { pack, files: pack.stubs, media: pack.media };
  const request = {
    assignment: game.id,
    setup,
    notes: [],
    seed: DEFAULT_SEED,
    stopsAtFailure: true,
  };
  return (await withGraders([request], (it, grader) => grader.grade(it)))[0];
}
