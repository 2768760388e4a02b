import { StudentFault } from "../../../../engine/core/fault";
import type { Lab } from "../../../runner/lab";
import { Game } from "./game";
import { Player, turningPointsOf } from "./player";
import { idle, type Script } from "./scripts";

interface Survey<Sample> {
  /** The script of the first game, where that is not the script of the rest. */
  first?: Script;
  script: Script;
  samplesOf: (game: Game) => Sample[];
  isEnough: (samples: Sample[]) => boolean;
  /** With this many samples, chance can no longer be why they are not enough. */
  most: number;
}

const MOST_TAKES = 40;
const MOST_EMPTY_TAKES = 4;

/** Plays each game once, when a check first asks for it, and keeps it for the others. */
export class Robot {
  private readonly games = new Map<Script, Game[]>();
  private turningPoints?: number[];

  constructor(private readonly lab: Lab) {}

  /** The game that most checks read: nobody plays it. */
  get idle(): Game {
    return this.game(idle);
  }

  /** A game that crashed is returned as far as it got. */
  game(script: Script, take: number = 0): Game {
    const games = this.games.get(script) ?? [];
    this.games.set(script, games);
    return (games[take] ??= this.run(script, take));
  }

  /** For a check that needs what a crash has cut off. */
  whole(game: Game): Game {
    if (!game.fault) return game;
    this.lab.latestPlay = game.play;
    throw game.fault;
  }

  /** Plays game after game until the samples are enough, so that a right game costs little. */
  survey<Sample>({ first, script, samplesOf, isEnough, most }: Survey<Sample>): Sample[] {
    const samples: Sample[] = [];
    let crashed: Game | undefined;
    for (let take = 0, empty = 0; take < MOST_TAKES && empty < MOST_EMPTY_TAKES; take++) {
      const game = this.game(take === 0 ? (first ?? script) : script, take);
      const fresh = samplesOf(game);
      samples.push(...fresh);
      if (isEnough(samples) || samples.length >= most) return samples;
      if (game.fault) crashed ??= game;
      empty = fresh.length === 0 ? empty + 1 : 0;
    }
    if (crashed) this.whole(crashed);
    return samples;
  }

  private run(script: Script, take: number): Game {
    if (script !== idle) this.turningPoints ??= turningPointsOf(this.idle);
    const latest = [...this.games.values()].flat().find(({ play }) => play === this.lab.latestPlay);
    if (!this.lab.endPlays() && latest) this.whole(latest);

    const game = new Game(this.lab, take);
    try {
      script(new Player(game, this.turningPoints ?? []), take);
      game.askAboutDrawing();
    } catch (error) {
      if (!(error instanceof StudentFault)) throw error;
      game.fault = error;
    }
    return game;
  }
}
