import { UserError } from "../../engine/core/fault";
import type { Assignment } from "../catalog/assignment";
import { entriesAt, findExerciseFolder } from "./disk";
import { loadPack, solutionFolder } from "../catalog";
import { assembleSubmission, type Submission } from "./submission";

/** Whose code to run. With neither, it is the workspace's. */
export interface CodeChoice {
  solution?: boolean;
  dir?: string;
}

/** The folder or zip that holds the chosen code. */
export function codePlace({ game }: Assignment, { solution, dir }: CodeChoice): string {
  const place = solution ? solutionFolder(game.id) : (dir ?? findExerciseFolder(game.id));
  if (place !== undefined) return place;
  throw new UserError(
    `There is no exercises/${game.id} in this folder or above it. ` +
      "Run this inside your workspace, or point to your files with --dir PATH. " +
      "To make a workspace: arcade init my-games",
  );
}

export function loadSubmission(assignment: Assignment, choice: CodeChoice): Submission {
  const entries = entriesAt(codePlace(assignment, choice));
  return assembleSubmission(entries, assignment, loadPack(assignment.game.id));
}
