import { count } from "../../../../../engine/core/text";
import type { Beat } from "../../robot/beat";
import { LATENCY, type Game } from "../../robot/game";
import { IN_FULL_VIEW } from "../../robot/player";
import type { Press } from "../../robot/press";
import type { Robot } from "../../robot/robot";
import { findScore, SCORE_LAG, twinOf } from "../../robot/score";
import { idle, perfect, settle, WELL_INSIDE, type Script } from "../../robot/scripts";
import { SUPER_BEAT, SUPER_BEATS, zoneAt } from "../../rules";
import { markNumber } from "../findings";
import { distinct } from "../sightings";
import type { Option, Shortfall } from "./option";

/** Even with only five beats to choose from, the same three this often is under one in 10^7. */
const MOST_GAMES = 9;

/** Hits beats until a Super-Beat is the lowest, lets others gather behind it, and hits that. */
const hunter: Script = (player) => {
  const { game } = player;
  player.waitsForLingerers = false;
  player.lastTicks = SCORE_LAG + 4 * LATENCY;
  game.begin();
  for (let target = player.aim(); target; target = player.aim()) {
    if (!target.beat.isSuper) {
      player.strike(target);
      continue;
    }
    const { beat } = target;
    const isRipe = ([lowest, ...others]: Beat[]): boolean =>
      lowest !== beat ||
      lowest.y > WELL_INSIDE[2] + 40 ||
      others.some(({ y }) => y > WELL_INSIDE[1]) ||
      game.end - game.tick < 2 * player.lastTicks;
    const ripe = player.aim({ when: isRipe, pause: SCORE_LAG + 1 });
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
  const isVaried = (games: Game[]): boolean => distinct(games.map(placesIn)).length > 1;
  const hasThree = (game: Game): boolean => supersIn(game).length === SUPER_BEATS;
  const games = robot.survey({
    script: idle,
    samplesOf: (game) => [game],
    isEnough: (all) => isVaried(all) && all.some(hasThree),
    most: MOST_GAMES,
  });
  const odd = games.some(hasThree)
    ? games.find((one) => supersIn(one).length > SUPER_BEATS)
    : games[0];
  const game = odd ?? games[0];
  const [beat] = supersIn(game).slice(-1);
  const blame = (saw: string): Shortfall =>
    beat ? game.blame(beat, beat.born + 40, saw) : { saw };
  if (odd) return blame(`a game had ${supersIn(odd).length} of them, and not ${SUPER_BEATS}.`);
  if (!isVaried(games)) return blame(`in every game they are beats number ${placesIn(game)}.`);
  const faded = supersIn(game).find((one) => one.lookAt(one.lastFalling).image !== SUPER_BEAT);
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
  const presses = robot.survey({
    script: hunter,
    samplesOf: (game) =>
      game.presses.filter(({ beat, tick }) => beat.isSuper && tick + SCORE_LAG <= game.lastLive),
    isEnough: (all) => all.some((press) => companyOf(press).length > 0),
    most: MOST_GAMES,
  });
  if (presses.length === 0) return { saw: "the robot never got the chance to hit one." };
  return presses.map((press) => judgeClearing(robot, press)).find(Boolean);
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

function judgeClearing(robot: Robot, press: Press): Shortfall | undefined {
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
  const known = findScore(robot.game(perfect));
  const score = known && twinOf(known, game);
  if (!score) return { saw: "the robot cannot find the score." };

  const worth = (beats: Beat[], side: number): number =>
    beats.reduce((sum, one) => sum + zoneAt(one.yAt(tick - 1) + side * one.leeway).points, 0);
  const newest = game.tracker.arrows.filter(
    (one) => !cleared.includes(one) && press.outcomeFor(one) !== "nothing",
  );
  const least = worth(cleared, -1);
  const most =
    game.tracker.lastAbove >= tick - 1 ? Infinity : worth([...cleared, ...newest], 1) + 1;
  const after = score.at(tick + SCORE_LAG);
  const gain = after.value - score.at(tick - 1).value;
  if (gain >= least && gain <= most) return undefined;
  const saw = `hitting one on tick ${tick} cleared ${count(cleared.length, "beat")} worth ${count(worth(cleared, 0), "point")}, but the score rose by ${gain}.`;
  return game.finding(saw, tick + 10, markNumber(after));
}
