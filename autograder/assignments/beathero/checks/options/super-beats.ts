import { count, readouts, stats } from "arcade-workbench/checks";
import type { Beat } from "../../robot/beat";
import type { Game } from "../../robot/game";
import { LATENCY } from "../../robot/limits";
import { IN_FULL_VIEW } from "../../robot/player";
import type { Press } from "../../robot/press";
import type { Robot } from "../../robot/robot";
import { changesOf, findScore } from "../../robot/score";
import { idle, perfect, settle, WELL_INSIDE, type Script } from "../../robot/scripts";
import { SUPER_BEAT, SUPER_BEATS, zoneAt } from "../../rules";
import { A_MOMENT, markNumber } from "../findings";
import type { Option, Shortfall } from "./option";

/** Even with only five beats to choose from, the same three this often is under one in 10^7. */
const MAX_GAMES = 9;

/** Hits beats until a Super-Beat is the lowest, lets others gather behind it, and hits that. */
const hunter =
  (lag: number): Script =>
  (player) => {
    const { game } = player;
    player.waitsForLingerers = false;
    player.lastTicks = lag + 4 * LATENCY;
    game.begin();
    for (let target = player.aim(); target; target = player.aim()) {
      if (!target.beat.isSuper) {
        player.strike(target);
        continue;
      }
      const { beat } = target;
      const isRipe = ([lowest, ...others]: Beat[]): boolean =>
        lowest !== beat ||
        lowest.y > WELL_INSIDE[2] ||
        others.some(({ y }) => y > WELL_INSIDE[1]) ||
        game.end - game.tick < 2 * player.lastTicks;
      const ripe = player.aim({ when: isRipe, pause: lag + 1 });
      if (!ripe) break;
      if (ripe.beat !== beat) continue;
      const hasCompany = player.falling.length > 1;
      player.strike(ripe);
      settle(player);
      if (hasCompany) return;
    }
  };

export const superBeats: Option = (robot) => {
  if (supersIn(robot.idle).length === 0 && supersIn(robot.game(perfect)).length === 0) {
    return { saw: `no beat is drawn with the picture "${SUPER_BEAT}".` };
  }
  return judgeChoice(robot) ?? judgeMiss(robot) ?? judgeHit(robot);
};

/** One that came on the very last ticks has had no time to prove itself a beat. */
function supersIn({ tracker }: Game): Beat[] {
  return tracker.arrows.filter(({ isSuper, step }) => isSuper && step > 0);
}

function judgeChoice(robot: Robot): Shortfall | undefined {
  const placesIn = (game: Game): string =>
    supersIn(game)
      .map(({ born }) => game.beats.filter((one) => one.born < born).length + 1)
      .join(", ");
  const isVaried = (games: Game[]): boolean => stats.distinct(games.map(placesIn)).length > 1;
  const hasThree = (game: Game): boolean => supersIn(game).length === SUPER_BEATS;
  const games = robot.survey({
    script: idle,
    samplesOf: (game) => [game],
    isEnough: (all) => isVaried(all) && all.some(hasThree),
    most: MAX_GAMES,
  });
  const odd = games.some(hasThree)
    ? games.find((one) => supersIn(one).length > SUPER_BEATS)
    : games[0];
  const game = odd ?? games[0];
  const [beat] = supersIn(game).slice(-1);
  const blame = (saw: string): Shortfall =>
    beat ? game.blame(beat, beat.born + A_MOMENT, saw) : { saw };
  if (odd) return blame(`a game had ${supersIn(odd).length} of them, and not ${SUPER_BEATS}.`);
  if (!isVaried(games)) return blame(`in every game they are beats number ${placesIn(game)}.`);
  const faded = supersIn(game).find((one) => !game.legend.special.includes(one.pose.image));
  return faded && game.blame(faded, faded.lastFalling, "one lost its picture on the way down.");
}

function judgeMiss(robot: Robot): Shortfall | undefined {
  const press = robot
    .game(perfect)
    .presses.find(
      (one) => one.beat.isSuper && (one.outcome === "hit" || one.bystanders.length > 0),
    );
  return press?.game.blame(press.beat, press.tick + LATENCY, "a wrong key did more than miss one.");
}

function judgeHit(robot: Robot): Shortfall | undefined {
  const usual = robot.game(perfect);
  const known = findScore(usual);
  if (!known) return { saw: "the robot cannot find the score." };
  const { lag } = changesOf(usual, known);
  const presses = robot.survey({
    script: hunter(lag),
    samplesOf: (game) =>
      game.presses.filter(({ beat, tick }) => beat.isSuper && tick + lag <= game.lastLive),
    isEnough: (all) => all.some((press) => companyOf(press).length > 0),
    most: MAX_GAMES,
  });
  if (presses.length === 0) return { saw: "the robot never got the chance to hit one." };
  return presses.map((press) => judgeClearing(press, known, lag)).find(Boolean);
}

/** The other beats that were falling in full view. */
function companyOf({ game, beat, tick }: Press): Beat[] {
  return game.beats.filter(
    (one) =>
      one !== beat &&
      one.born < tick &&
      one.lastFalling >= tick - 1 &&
      one.yAt(tick - 1) >= IN_FULL_VIEW / 2,
  );
}

function judgeClearing(press: Press, known: readouts.Counter, lag: number): Shortfall | undefined {
  const { game, beat, tick } = press;
  const cleared = [beat, ...companyOf(press)];
  const left = cleared.find((one) => !["hit", "vanished"].includes(press.outcomeFor(one)));
  if (left) {
    const which = left === beat ? "it" : `the beat at y = ${Math.round(left.yAt(tick))}`;
    return game.blame(
      left,
      tick + LATENCY,
      `on tick ${tick} the robot pressed the key for one, but ${which} was not hit.`,
    );
  }
  const score = readouts.twinOf(known, game.counters);
  if (!score) return { saw: "the robot cannot find the score." };

  const worth = (beats: Beat[], side: number): number =>
    beats.reduce((sum, one) => sum + zoneAt(one.yAt(tick - 1) + side * one.leeway).points, 0);
  const newest = game.tracker.arrows.filter(
    (one) => !cleared.includes(one) && press.outcomeFor(one) !== "nothing",
  );
  const least = worth(cleared, -1);
  const most =
    game.tracker.lastAbove >= tick - 1 ? Infinity : worth([...cleared, ...newest], 1) + 1;
  const after = score.at(tick + lag);
  const gain = after.value - score.at(tick - 1).value;
  if (gain >= least && gain <= most) return undefined;
  const saw = `hitting one on tick ${tick} cleared ${count(cleared.length, "beat")} worth ${count(worth(cleared, 0), "point")}, but the score rose by ${gain}.`;
  return game.finding(saw, tick + A_MOMENT, markNumber(after));
}
