import type { MediaIndex } from "../../core/media";

/** The only two ways out of the sandbox, besides the packed frames. */
export interface Host {
  /** Shows a line to the student. False means that no more are wanted. */
  print(line: string): boolean;
  /** Gives a string its place in the frames' table. */
  name(index: number, text: string): void;
}

export interface Setup {
  seed: number;
  media: MediaIndex;
  /** The paths of the game's text files. */
  files: string[];
}

export let host: Host;
export let setup: Setup;

export function connect(toHost: Host, withSetup: Setup): void {
  host = toHost;
  setup = withSetup;
}
