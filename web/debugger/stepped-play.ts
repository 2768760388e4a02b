import type { Investigation } from "../../autograder/why/investigate";
import { UserError } from "../../engine/core/fault";
import { scriptOfGame, type Script } from "../../engine/trace/script";
import type { LiveGame } from "../player/live-game";

/** What a stepper goes through: a game that is being played, or the play behind a failure. */
export interface SteppedPlay {
  /** Shown when there is no next step. */
  endNotice: string;
  read(): Promise<{ script: Script; lastTick: number }>;
  hasGrownPast(tick: number): boolean;
  /** Runs one more tick. False if there is none. */
  runOn(): Promise<boolean>;
}

export function playOfGame({ frameSource }: LiveGame, entry: string): SteppedPlay {
  const lastTick = (): number =>
    (frameSource.history.at(-1)?.tick ?? 0) + (frameSource.fault ? 1 : 0);
  return {
    endNotice: "The game ends here.",
    read: async () => {
      const { seed, ticks, inputs } = frameSource.recording;
      return {
        script: scriptOfGame({ entry, seed, ticks, inputs, fault: frameSource.fault }),
        lastTick: ticks,
      };
    },
    hasGrownPast: (tick) => lastTick() > tick,
    runOn: async () => {
      const before = lastTick();
      frameSource.seek(before);
      await frameSource.step();
      return lastTick() > before;
    },
  };
}

export function playOfFailure(investigate: () => Promise<Investigation>): SteppedPlay {
  return {
    endNotice: "This is the last line that ran before the check failed.",
    read: async () => {
      const { script, tick = 0 } = await investigate();
      if (!script)
        throw new UserError("No run of your code is behind this failure, so it has no steps.");
      return { script, lastTick: tick };
    },
    hasGrownPast: () => false,
    runOn: async () => false,
  };
}
