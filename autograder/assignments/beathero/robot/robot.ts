import { stats, StudentFault, type Forgiven, type Lab } from "arcade-workbench/checks";
import { ARROWS } from "../rules";
import { Game, TICKS_WITHOUT_END, type Knowledge } from "./game";
import { learnLegend, longFallers, seesOtherwise } from "./learning";
import { handoutLegend, hasOwnArrows } from "./legend";
import { ticksIn } from "./limits";
import { otherOpenings } from "./openings";
import { Player } from "./player";
import { calibration, glance, idle, patient, perfect, type Script } from "./scripts";

interface Survey<Sample> {
  /** The script of the first game, where that is not the script of the rest. */
  first?: Script;
  script: Script;
  samplesOf: (game: Game) => Sample[];
  isEnough: (samples: Sample[]) => boolean;
  /** With this many samples, chance can no longer be why they are not enough. */
  most: number;
}

const MAX_TAKES = 40;
const MAX_EMPTY_TAKES = 4;
/** How long the first game is watched for an end, if it has no timer. */
const TICKS_WITHOUT_TIMER = ticksIn(130);
const MAX_TURNING_POINTS = 8;

/** Plays each game once, when a check first asks for it, and keeps it for the others. */
export class Robot {
  private readonly games = new Map<Script, Game[]>();
  private latest?: Game;
  private learnt?: Knowledge;

  constructor(private readonly lab: Lab) {}

  /** The game that most checks read: nobody plays it. */
  get idle(): Game {
    return this.game(idle);
  }

  /** The one that nobody plays or, if that crashed, whichever game got further. */
  get longest(): Game {
    const left = this.idle;
    if (!left.fault || left.beats.length === 0) return left;
    const played = this.game(perfect);
    return played.tick > left.tick ? played : left;
  }

  /** The mistakes that the kit has let the games so far go on from. */
  get forgiven(): { game: Game; mistake: Forgiven }[] {
    return [...this.games.values()]
      .flat()
      .flatMap((game) => game.play.forgiven.map((mistake) => ({ game, mistake })));
  }

  /** A game that crashed is returned as far as it got. */
  game(script: Script, take: number = 0): Game {
    this.learnt ??= this.learn();
    const games = this.games.get(script) ?? [];
    this.games.set(script, games);
    return (games[take] ??= this.run(script, this.learnt, take));
  }

  /** For a check that needs what a crash has cut off. */
  whole(game: Game): Game {
    if (!game.fault) return game;
    throw game.fault;
  }

  /** Plays game after game until the samples are enough, so that a right game costs little. */
  survey<Sample>({ first, script, samplesOf, isEnough, most }: Survey<Sample>): Sample[] {
    const samples: Sample[] = [];
    let crashed: Game | undefined;
    for (let take = 0, empty = 0; take < MAX_TAKES && empty < MAX_EMPTY_TAKES; take++) {
      const game = this.game(take === 0 ? (first ?? script) : script, take);
      const fresh = samplesOf(game);
      samples.push(...fresh);
      if (isEnough(samples) || samples.length >= most) return samples;
      if (game.fault) crashed ??= game;
      empty = fresh.length === 0 ? empty + 1 : 0;
      if (!game.knowledge.hasBeats && empty > 0) break;
    }
    if (crashed) this.whole(crashed);
    return samples;
  }

  /** Finds the way into the game, and watches one to learn what its pictures stand for. */
  private learn(): Knowledge {
    const { media, givenMedia } = this.lab.work;
    const own = Object.keys(media.images).filter(
      (name) => media.swatches[name]?.cells !== givenMedia.swatches[name]?.cells,
    );
    let known: Knowledge = {
      legend: handoutLegend(own),
      opening: ["space"],
      ticks: TICKS_WITHOUT_TIMER,
      hasBeats: true,
      turningPoints: [],
    };
    let watched = this.run(idle, known);
    if (!watched.fault && !isAlive(watched)) {
      const leadsIn = (opening: string[]): boolean =>
        isAlive(this.run(glance(5), { ...known, opening }));
      const opening = otherOpenings(this.run(patient, known)).find(leadsIn);
      if (opening) watched = this.run(idle, (known = { ...known, opening }));
    }

    const assumed = known.legend;
    known = { ...known, legend: learnLegend(watched.tracker.things, assumed) };
    if (hasOwnArrows(known.legend)) known.legend.ownQuarters = this.calibrate(known);
    if (seesOtherwise(known.legend, assumed)) watched = this.run(idle, known);
    this.games.set(idle, [watched]);
    const isCutShort =
      watched.fault ||
      (watched.timer
        ? !watched.timer.ranOut
        : watched.end > watched.lastMove + ticksIn(1) || watched.lastMove >= watched.tick);
    const ticks = watched.end - watched.start;
    watched.knowledge = {
      ...known,
      ticks: isCutShort ? TICKS_WITHOUT_END : ticks,
      hasBeats: watched.beats.length > 0 && watched.tracker.crowdedAt === undefined,
      turningPoints: turningPointsOf(watched),
    };
    return watched.knowledge;
  }

  /** Which way the student's own arrows point, going by the keys that hit them. */
  private calibrate(known: Knowledge): number {
    for (const take of ARROWS.keys()) {
      const hits = this.run(calibration, known, take).presses.filter(
        ({ outcome }) => outcome === "hit",
      );
      const turns = hits.map(
        ({ key, target }) =>
          ARROWS.findIndex((one) => one === key) - ARROWS.indexOf(target.direction),
      );
      if (turns.length > 0)
        return (
          stats.mode(turns.reverse().map((turn) => (turn + ARROWS.length) % ARROWS.length)) ?? 0
        );
    }
    return 0;
  }

  private run(script: Script, knowledge: Knowledge, take: number = 0): Game {
    const { latest, lab } = this;
    if (!lab.endPlays() && latest) this.whole(latest);

    const game = (this.latest = new Game(lab, knowledge, take, script.luck));
    try {
      script(new Player(game), take);
      game.askAboutDrawing();
    } catch (error) {
      if (!(error instanceof StudentFault)) throw error;
      game.fault = error;
    }
    return game;
  }
}

function isAlive({ timer, beats, tracker, start }: Game): boolean {
  const hasChanged = longFallers(tracker.things).some(
    ({ born, looks }) => born > start && stats.distinct(looks.map(({ image }) => image)).length > 1,
  );
  return timer !== undefined || beats.some(({ born }) => born >= start) || hasChanged;
}

/** Where the beats of a game that was left alone changed or ended. */
function turningPointsOf({ beats }: Game): number[] {
  const heights = beats
    .filter(({ poses }) => poses.length <= MAX_TURNING_POINTS)
    .flatMap((beat) =>
      [...beat.poses.slice(1), ...(beat.verdict ? [beat.verdict] : [])].map(({ tick }) =>
        Math.round(beat.yAt(tick)),
      ),
    );
  // A height that comes up once is chance, and no line.
  return stats
    .distinct(heights.filter((y, at) => heights.indexOf(y) !== at))
    .slice(0, MAX_TURNING_POINTS);
}
