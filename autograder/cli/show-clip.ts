import type { Clip } from "../../engine/core/clip";
import { withOwnPictures } from "../../engine/core/clip-pictures";
import { UserError } from "../../engine/core/fault";
import { findAssignment, loadGivenAssets } from "../catalog";
import type { Assignment } from "../catalog/assignment";
import type { Grader } from "../runner/grader";
import type { GradeRequest } from "../runner/run-checks";
import { failuresOf, gradeForStudent } from "../runner/verdicts";
import { loadSubmission } from "../submission/load-submission";
import { commandLine } from "./command-line";
import { requestFor, withGrader } from "./grading";
import type { CodeOptions } from "./options";
import type { ShowOptions } from "./show-game";

/** The clip of a failing check, or of the next one to mend. Where there is none, it says why. */
export function clipOf(
  assignment: Assignment,
  checkId: string | undefined,
  options: CodeOptions,
): Promise<Clip> {
  const { id } = assignment.game;
  const submission = loadSubmission(assignment, options);
  const request = requestFor(assignment, options, submission);
  return withGrader(async (grader) => {
    const { check, clip } = await grader.clip(request, checkId ?? (await nextId(grader, request)));
    if (clip) return withOwnPictures(clip, submission.assets);
    if (check.status === "passed") {
      throw new UserError(`"${check.title}" passes, so there is no failure to watch.`);
    }
    if (check.status === "blocked") {
      const next = commandLine(["check", id], options);
      throw new UserError(
        `"${check.title}" is blocked: an earlier failure may be why it does not pass. ${check.message}\nSee why: ${next}`,
      );
    }
    throw new UserError(`"${check.title}" fails with nothing to watch:\n${check.message}`);
  });
}

async function nextId(grader: Grader, request: GradeRequest): Promise<string> {
  const { result, clips } = await gradeForStudent(grader, request);
  const failures = failuresOf(result).map(({ id }) => id);
  if (failures.length === 0) throw new UserError("No check fails, so there is nothing to watch.");
  return failures.find((id) => clips.includes(id)) ?? failures[0];
}

export async function showClip(clip: Clip, options: ShowOptions): Promise<void> {
  const { game } = findAssignment(clip.assignment);
  if (options.web) {
    const { clipShow, showInBrowser } = await import("./show-in-browser");
    return showInBrowser(clipShow(clip, options.mute), options);
  }
  const { showClipInTerminal } = await import("../../engine/terminal/play-in-terminal");
  await showClipInTerminal({ game, clip, assets: loadGivenAssets(game.id) });
}
