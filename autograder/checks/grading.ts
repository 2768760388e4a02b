/// <reference types="chai" />
import type { Location } from "../../engine/core/fault";
import type { Frame } from "../../engine/core/frame";
import type { TimedInput } from "../../engine/core/input";
import type { Mark } from "../../engine/core/marks";
import type { Lab } from "./lab";

/** What an assignment's checks are written with: mocha's and chai's words, asking for more. */
export interface Grading {
  describe(part: string, body: () => void): void;
  /** A title that ends in "*" is an excellence check. */
  it(title: string, spec: CheckSpec, body: () => void): void;
  /** Chai's `expect`. If the assertion fails, the student reads the finding, or else chai's words. */
  expect(value: unknown, finding?: Finding | (() => Finding)): Chai.Assertion;
  lab: Lab;
}

export interface CheckSpec {
  id: string;
  /** The handout's rule, in a sentence. Never the answer. */
  rule: string;
  /** Where to look: "Class.method", a top-level name, or the path of one of the student's files. */
  look?: string;
  /** 1 if left out. */
  points?: number;
  /** Earlier checks that may be why this one fails. If one is unmet, a failure is only blocked. */
  needs?: string[];
  /** Blocks this check until any earlier one passes, for a rule that an empty stub would keep. */
  needsProgress?: boolean;
}

/** What happened, in numbers. */
export type Finding =
  | string
  | {
      saw: string;
      location?: Location;
      evidence?: Evidence;
      /** Set where the failure may be the grader's: what it needed to see, in a sentence. */
      unsure?: string;
      /** Like a check's `needs`, for this finding alone. */
      blockedBy?: string[];
    };

/** The moment that shows a failure, from which a clip is cut. */
export interface Evidence {
  play: { frames: readonly Frame[]; inputs: readonly TimedInput[] };
  /** The first wrong frame. */
  tick: number;
  /** The tick that `arcade why` explains, where the frame to show is from before the fault. */
  causeTick?: number;
  /** The first tick that belongs to the story, where a play stages several. 3 seconds at most. */
  from?: number;
  marks: Mark[];
}
