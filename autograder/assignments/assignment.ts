import type { GameInfo } from "../../engine/core/game";
import type { Grading } from "../runner/grading";
import type { Lab } from "../runner/lab";
import type { CheckResult } from "../runner/result";
import type { Task } from "./tasks";

/** An assignment's manifest. Its stubs, given files, assets and rigs are found by its id. */
export interface Assignment {
  game: GameInfo;
  /** One line on what the student builds. */
  summary: string;
  /** The folder in `engine/kits` that student code imports. */
  kit: string;
  /** The file that starts the game. */
  entry: string;
  /** Strings that must be spelt just so. A near miss in student code earns a "did you mean". */
  vocabulary?: string[];
  /** Whether the student may add pictures and sounds, and replace the given ones. */
  ownMedia?: boolean;
  /** Set where the assignment is graded by letter. */
  letterGrade?: (checks: readonly CheckResult[]) => string;
  /** Loaded apart, so that playing never pays for the checks. */
  loadChecks: () => Promise<{ defineChecks: (grading: Grading) => void }>;
  loadHints: () => Promise<{ TASKS: readonly Task[] }>;
  /**
   * A robot that plays anyone's version of the game for a viewer, in the lab's latest play.
   * For marking, it shows what an instructor must see. Otherwise it just plays well.
   */
  loadDemo?: () => Promise<{ playDemo: (lab: Lab, options?: { forMarking?: boolean }) => void }>;
}
