import type { MediaIndex } from "../../core/media";
import type { Luck } from "../../core/random";
import type { RepositoryFacts } from "../../core/repository";

/** The only ways out of the sandbox, besides the packed frames. */
export interface Host {
  /** Shows a line to the student. False means that no more are wanted. */
  print(line: string): boolean;
  /** Gives a string its place in the frames' table. */
  name(index: number, text: string): void;
  /** Tells of a mistake that the game went on from. `stack` is that of its error. */
  forgive(topic: string, message: string, stack: string, tick: number): void;
}

export interface Setup {
  seed: number;
  luck?: Luck;
  media: Omit<MediaIndex, "swatches">;
  /** The paths of the game's text files. */
  files: string[];
  repository?: RepositoryFacts;
}

export let host: Host;
export let setup: Setup;

export function connect(toHost: Host, withSetup: Setup): void {
  host = toHost;
  setup = withSetup;
}
