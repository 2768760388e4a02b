import { count, readouts, stats } from "arcade-workbench/checks";
import type { Game } from "../../robot/game";
import { MAX_LINGER, ticksIn } from "../../robot/limits";
import type { Player } from "../../robot/player";
import type { Robot } from "../../robot/robot";
import { quoteTexts, textsAmong } from "../../robot/screen";
import type { Script } from "../../robot/scripts";
import { LIVES, SURVIVAL_KEY } from "../../rules";
import { A_MOMENT } from "../findings";
import { withAnyKey, type Option, type Shortfall } from "./option";

/** The last miss may linger before the end screen comes. */
const GRACE = MAX_LINGER + 6;
/** A banner may come before the words that say who won. */
const AFTERMATH_SECONDS = 4;

function missOnPurpose(player: Player, key: string, times: number): void {
  player.waitsForLingerers = false;
  player.game.begin(key);
  for (let miss = 0; miss < times; miss++) {
    const target = player.aim({ pause: MAX_LINGER / 2 });
    if (target) player.miss(target);
  }
}

const loser =
  (key: string): Script =>
  (player) => {
    missOnPurpose(player, key, LIVES);
    player.game.play.run(ticksIn(AFTERMATH_SECONDS));
  };

const sleeper =
  (key: string): Script =>
  ({ game }) => {
    game.begin(key);
    const landed = (): number => game.beats.filter((beat) => beat.reachedFloor).length;
    while (landed() < LIVES && game.tick < game.start + game.knowledge.ticks)
      game.play.run(A_MOMENT);
    game.play.run(ticksIn(AFTERMATH_SECONDS));
  };

const winner =
  (key: string): Script =>
  (player) => {
    player.lastTicks = -readouts.LAST_SECOND_TICKS;
    missOnPurpose(player, key, LIVES - 1);
    for (let target = player.aim(); target; target = player.aim()) player.strike(target);
    player.game.sitOut(AFTERMATH_SECONDS - 1);
  };

export const survival: Option = (robot) =>
  withAnyKey(robot, SURVIVAL_KEY, (key) => judgeSurvival(robot, key));

function judgeSurvival(robot: Robot, key: string): Shortfall | undefined {
  const lost = robot.whole(robot.game(loser(key)));
  const byKeys = judgeLoss(
    lost,
    key,
    lost.presses.map(({ tick }) => tick),
    "wrong key",
  );
  if (byKeys) return byKeys;

  const slept = robot.whole(robot.game(sleeper(key)));
  const landings = slept.beats
    .filter((beat) => beat.reachedFloor)
    .map((beat) => beat.lastFalling + 1);
  const byFloor = judgeLoss(slept, key, landings, "fallen beat");
  if (byFloor) return byFloor;

  const won = robot.whole(robot.game(winner(key)));
  if (!won.timer?.ranOut) {
    const saw = `the robot missed only ${LIVES - 1} beats on purpose, but saw no timer reach 0.`;
    return won.finding(saw, won.lastMove + GRACE);
  }
  if (wordsAfter(won, won.overBy) !== wordsAfter(lost, lost.lastMove + GRACE)) return undefined;
  const saw = `the end screen has the same words for a win and for a loss: ${quoteTexts(won.sight.shownAt(won.tick))}.`;
  return won.finding(saw, won.tick);
}

/** `misses` are ticks. */
function judgeLoss(game: Game, key: string, misses: number[], kind: string): Shortfall | undefined {
  if (misses.length < LIVES) {
    const saw = `after ${key} and Space, the game was over after only ${count(misses.length, kind)}.`;
    return game.finding(saw, game.lastMove + GRACE);
  }
  const last = misses[LIVES - 1];
  if (game.lastMove <= last + GRACE) return undefined;
  const saw = `after ${key}, Space and ${count(LIVES, kind)}, the game went on.`;
  return kind === "wrong key" ? { saw } : game.finding(saw, last + 2 * GRACE);
}

/** All that the end screen says, numbers aside. */
function wordsAfter({ sight }: Game, end: number): string {
  const words = textsAmong(sight.shownBetween(end, Infinity)).flatMap(({ text }) =>
    text.split(/[\d\s.:]+/),
  );
  return stats.distinct(words.filter(Boolean)).sort().join(" ");
}
