// Work from outside the class that the class is compared with.
import { existsSync } from "node:fs";
import path from "node:path";
import { UserError } from "../../../engine/core/fault";
import type { Pack } from "../../../engine/sandbox/pack";
import { hasSolution } from "../../catalog";
import type { Assignment } from "../../catalog/assignment";
import { isWithin } from "../../system/is-within";
import { loadSubmission } from "../../submission/load-submission";
import { assembleSubmission, type Submission } from "../../submission/submission";
import { readDownload, type Attempt } from "../intake/download";

export interface OutsideWork {
  name: string;
  /** The name of the `--against` download that has it. The solution has none. */
  from?: string;
  /** Do not keep it: a class's submissions do not fit in memory together. */
  load(): Submission;
}

/** Reads nobody's files yet, but refuses a wrong path before the class is graded. */
export function listOutsideWork(
  { download, against = [] }: { download: string; against?: string[] },
  { assignment, pack }: { assignment: Assignment; pack: Pack },
): { works: OutsideWork[]; warnings: string[] } {
  const { id } = assignment.game;
  // A marker's copy of a run may be on a machine that lacks them. The marks do not depend on them.
  const gone = against.filter((place) => !existsSync(place));
  const earlier = against.flatMap((place) => {
    if (gone.includes(place)) return [];
    if (isWithin(place, download) || isWithin(download, place)) {
      throw new UserError(
        `--against ${place} overlaps this class's own download, so students would match themselves. ` +
          "Give each earlier term's download, kept apart from this one.",
      );
    }
    const { handIns } = readDownload(place, { id, wanted: Object.keys(pack.stubs), zone: "UTC" });
    const from = path.basename(place);
    const read = (attempt: Attempt): Submission =>
      assembleSubmission(attempt.entries(), assignment, pack);
    return handIns.map(({ name, attempts }) => ({
      name,
      from,
      load: () => read(attempts.at(-1)!),
    }));
  });
  const solution = {
    name: "the solution",
    load: () => loadSubmission(assignment, { solution: true }),
  };
  const warnings = gone.map(
    (place) => `${place} is not there, so the class was not compared with it.`,
  );
  return { works: hasSolution(id) ? [solution, ...earlier] : earlier, warnings };
}
