import type { Problem } from "../core/fault";
import type { Input, TimedInput } from "../core/input";
import type { SessionOptions } from "../sandbox/session";

/** One tick with its inputs, or a call of a function that a rig exports. */
export type Action = readonly Input[] | { call: string; values: unknown[] };

/** All that it takes to run a play again exactly. It can cross to a Worker. */
export interface Script extends Pick<SessionOptions, "entry" | "seed" | "luck"> {
  actions: Action[];
  /** What ended the play, in its last action, or in loading if it has none. */
  fault?: Problem;
}

/** The script of a game that somebody played. Where it ended in a fault, `ticks` counts that tick. */
export function scriptOfGame(
  game: Omit<Script, "actions"> & { ticks: number; inputs: readonly TimedInput[] },
): Script {
  const { ticks, inputs, ...start } = game;
  const actions = Array.from({ length: ticks }, (): Input[] => []);
  for (const { tick, ...input } of inputs) actions[tick - 1]?.push(input);
  return { ...start, actions };
}
