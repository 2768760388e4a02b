import { UserError } from "../../engine/core/fault";
import type { GameInfo } from "../../engine/core/game";
import { didYouMean } from "../../engine/core/suggest";
import type { LetterRules } from "./letters";

/** The files that the builder adds to an assignment's handout and assets. */
export const PACK_FILE = "pack.json";
/** Apart, so that a page which only plays the game does not download it. */
export const PACK_LAYOUT_FILE = "layout.json";
/** The part of the pack that a finished game needs, which is all that its page downloads. */
export const PLAYING_FILE = "playing.json";
export const CHECKS_FILE = "checks.json";
export const HINTS_FILE = "hints.json";
/** Those of them that decide a result. */
export const GRADING_FILES = [PACK_FILE, PACK_LAYOUT_FILE, CHECKS_FILE];

/** Tells one course's grader from another's, and from ours. */
export interface CourseName {
  name: string;
  /** Of the course's assignments, and of the checks that it skips. */
  digest: string;
}

/** What `assignment.yaml` says. */
export interface Manifest {
  game: GameInfo;
  /** One line on what the student builds. */
  summary: string;
  /** Students take assignments from the lowest to the highest. */
  order: number;
  /** The folder in `engine/kits` that student code imports. */
  kit: string;
  /** The file that starts the game. */
  entry: string;
  /** Strings that must be spelt just so. A near miss in student code earns a "did you mean". */
  vocabulary: string[];
  /** Whether the student may add pictures and sounds, and replace the given ones. */
  ownMedia: boolean;
  /** Whether the checks end with the Style part. */
  style: boolean;
  /** Set where the assignment is graded by letter. */
  letters?: LetterRules;
}

/** An assignment that is built. It is plain data, so that it can be sent to a Worker or a page. */
export interface Assignment extends Manifest {
  /** The URL of its built folder, with a slash at the end. */
  folder: string;
  /** The ids of checks that do not exist for this course. */
  skip: string[];
  course?: CourseName;
}

export function assignmentIn(assignments: readonly Assignment[], id: string): Assignment {
  const found = assignments.find(({ game }) => game.id === id.toLowerCase());
  if (found) return found;
  const ids = assignments.map(({ game }) => game.id);
  const advice = didYouMean(id, ids) || ` Choose from: ${ids.join(", ")}.`;
  throw new UserError(`There is no assignment "${id}".${advice}`);
}

export function describeCourse({ name, digest }: CourseName): string {
  return `${name} (${digest})`;
}
