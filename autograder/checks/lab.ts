import type { ZodType } from "zod";
import type { Forgiven } from "../../engine/core/fault";
import type { Frame, Size } from "../../engine/core/frame";
import type { Input, TimedInput } from "../../engine/core/input";
import type { MediaIndex } from "../../engine/core/media";
import type { Luck } from "../../engine/core/random";
import type { Files } from "../../engine/sandbox/pack";

/** Where the checks of one submission run its code. */
export interface Lab {
  readonly seed: number;
  readonly screen: Size;
  readonly work: Work;
  /** Loads the student's code in a fresh context. */
  play(options?: PlayOptions): Play;
  /**
   * Ends this check's plays, so that one which plays many games has room for the next.
   * False means that a crash has left the sandbox unfit for more until the next check.
   */
  endPlays(): boolean;
  /** Lets several checks read one play: `work` runs when first needed, and its outcome is kept. */
  once<T>(work: () => T): () => T;
}

export interface PlayOptions {
  /** A file in the assignment's `rigs/` folder, without its ending. The real game if left out. */
  rig?: string;
  /** Plays with different takes get different random numbers. Take 0 uses the seed itself. */
  take?: number;
  /** Hands the code extreme random numbers. Such a play is the same on every seed. */
  luck?: Luck;
  /** Cuts each frame down to what the checks read, since a play keeps them all. */
  keep?: (frame: Frame) => Frame;
}

/** One game as a check plays it. It can run only during that check; its frames stay readable. */
export interface Play {
  readonly frames: readonly Frame[];
  readonly inputs: readonly TimedInput[];
  /** The latest frame's tick, or 0 before the first. */
  readonly tick: number;
  /** Mistakes that the kit let the game go on from. The check that one spoils should fail for it. */
  readonly forgiven: readonly Forgiven[];
  at(tick: number): Frame;
  /** Runs one tick with these inputs. */
  step(inputs?: Input[]): Frame;
  /** Runs one tick in which a key goes down and comes up. */
  press(key: string): Frame;
  /** Runs ticks with no input, which is quicker than stepping, and returns their frames. */
  run(ticks: number): Frame[];
  /** Calls a function that the rig exports, with JSON values. */
  call(name: string, ...values: unknown[]): void;
  /** Like `call`, for an answer. The rig shares a realm with the student, so it is validated. */
  ask<T>(name: string, schema: ZodType<T>, ...values: unknown[]): T;
}

/** What the student handed in, beside what they were given. */
export interface Work {
  /** The text of their code and shaders, by path. */
  readonly files: Readonly<Files>;
  readonly stubs: Readonly<Files>;
  readonly given: Readonly<Files>;
  /** The pictures and sounds that the game has: the given ones, with the student's over them. */
  readonly media: MediaIndex;
  readonly givenMedia: MediaIndex;
  /** Whether it is a whole repository, as the assignment's `layout.yaml` describes one. */
  readonly isRepository: boolean;
  /** Where this work has the file that the exercise has at `path`. */
  pathOf(path: string): string;
  /** The student's code files that this file runs, or the game does if it is left out. */
  filesRunBy(path?: string): string[];
}
