import type { Finding, Grading } from "arcade-workbench/checks";
import type { Game, Shown } from "../robot/game";
import { ticksIn } from "../robot/limits";
import { Robot } from "../robot/robot";

/** Any of these may leave the robot with nothing to see. They come after those that a check names. */
const FOUNDATIONS = [
  "beats-keep-coming",
  "timer-counts-down",
  "timer-ends-game",
  "beats-pictures",
  "hit-possible",
  "hit-right-key",
  "lowest-beat-only",
  "miss-at-floor",
];

/** What every check of BeatHero is written with. */
export class Examiner {
  readonly robot: Robot;
  readonly it: Grading["it"];
  readonly expect: Grading["expect"];
  readonly lab: Grading["lab"];
  /** The messages of the slips that a check has failed for. */
  private readonly charged = new Set<string>();

  constructor({ it, expect, lab }: Grading) {
    [this.it, this.expect, this.lab] = [it, expect, lab];
    this.robot = new Robot(lab);
  }

  /**
   * A check passes only on samples of its own. With none, it waits for whichever earlier check is
   * to blame. If none is, the robot has lost the game, and says what it `needed` to see.
   */
  expectSeen<T>(samples: T[], game: Game, needed: string, ...causes: string[]): T[] {
    if (samples.length === 0) this.robot.whole(game);
    this.expect(samples, () => this.notSeen(game, needed, causes)).to.have.lengthOf.above(0);
    return samples;
  }

  /** The finding of a check that lacks its evidence. */
  notSeen(game: Game, needed: string, causes: string[] = []): Exclude<Finding, string> {
    const saw = `The robot could not judge this: it did not see ${needed}.`;
    return {
      ...game.finding(saw, game.underWay + ticksIn(3)),
      unsure: `The robot needed to see ${needed}, and did not.`,
      blockedBy: [...causes, ...FOUNDATIONS],
    };
  }

  /** The stub drops one beat that never changes, which is no work of the student's. */
  expectOwnBeats(): void {
    const game = this.robot.longest;
    this.expectSeen(ownBeatsIn(game), game, "beats fall one after another");
  }

  /** For the rules that the stub keeps by doing nothing. */
  expectGameBegun(): void {
    const game = this.robot.longest;
    this.expectSeen(
      [...game.timers, ...ownBeatsIn(game)],
      game,
      "a timer or beats",
      "timer-counts-down",
    );
  }

  /** The finding, with the line of a slip of this kind if the kit has let one pass. */
  orForgiven(topic: string, finding: () => string | Shown): () => Finding {
    return () => {
      const plain = finding();
      const slip = this.robot.forgiven.findLast(({ mistake }) => mistake.topic === topic)?.mistake;
      if (!slip) return plain;
      const isCharged = this.charged.has(slip.message);
      this.charged.add(slip.message);
      const rest = typeof plain === "string" ? { saw: plain } : plain;
      return isCharged
        ? rest
        : { ...rest, saw: `${slip.message}\n${rest.saw}`, location: slip.location };
    };
  }

  /** Those that no check has failed for yet. */
  get unchargedSlips(): Robot["forgiven"] {
    return this.robot.forgiven.filter(({ mistake }) => !this.charged.has(mistake.message));
  }
}

/** None of a flood, which nobody could play. */
function ownBeatsIn({ beats, tracker }: Game): Game["beats"] {
  if (tracker.crowdedAt !== undefined) return [];
  return beats.filter(({ verdict, looks }, at) => at > 0 || verdict || looks.length > 1);
}
