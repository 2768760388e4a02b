import { TICKS_PER_SECOND } from "../../../../../engine/core/clock";
import { count } from "../../../../../engine/core/text";
import type { Game } from "../../robot/game";
import type { Player } from "../../robot/player";
import { quoteTexts } from "../../robot/screen";
import { FINAL_SCORE_SECONDS, type Script } from "../../robot/scripts";
import { LAST_SECOND_TICKS } from "../../robot/timer";
import { SURVIVAL_KEY } from "../../rules";
import { distinct } from "../sightings";
import type { Option, Shortfall } from "./option";

const LIVES = 3;
/** The last miss may linger before the end screen comes. */
const GRACE = 40;
const AFTERMATH = (FINAL_SCORE_SECONDS - 1) * TICKS_PER_SECOND;

function missOnPurpose(player: Player, times: number): void {
  player.waitsForLingerers = false;
  player.game.begin(SURVIVAL_KEY);
  for (let miss = 0; miss < times; miss++) {
    const target = player.aim();
    if (target) player.strike(target, 2);
  }
}

const loser: Script = (player) => {
  missOnPurpose(player, LIVES);
  player.game.play.run(AFTERMATH);
};

const sleeper: Script = ({ game }) => {
  game.begin(SURVIVAL_KEY);
  const landed = (): number => game.beats.filter((beat) => beat.reachedFloor).length;
  while (landed() < LIVES && game.tick < game.end) game.play.run(30);
  game.play.run(AFTERMATH);
};

const winner: Script = (player) => {
  player.lastTicks = -LAST_SECOND_TICKS;
  missOnPurpose(player, LIVES - 1);
  for (let target = player.aim(); target; target = player.aim()) player.strike(target);
  player.game.sitOut(FINAL_SCORE_SECONDS - 2);
};

export const survival: Option = (robot) => {
  const lost = robot.whole(robot.game(loser));
  const keys = lost.presses.map(({ tick }) => tick);
  const byKeys = judgeLoss(lost, keys, "wrong key");
  if (byKeys) return byKeys;

  const slept = robot.whole(robot.game(sleeper));
  const landings = slept.beats
    .filter((beat) => beat.reachedFloor)
    .map((beat) => beat.lastFalling + 1);
  const byFloor = judgeLoss(slept, landings, "fallen beat");
  if (byFloor) return byFloor;

  const won = robot.whole(robot.game(winner));
  if (!won.timer?.ranOut) {
    const saw = `the robot missed only ${LIVES - 1} beats, but the game did not last until the timer reached 0.`;
    return won.finding(saw, lastMoveIn(won) + GRACE);
  }
  const [wonWords, lostWords] = [
    wordsAfter(won, won.overBy),
    wordsAfter(lost, lastMoveIn(lost) + GRACE),
  ];
  if (wonWords !== lostWords) return undefined;
  const saw = `the end screen has the same words for a win and for a loss: ${quoteTexts(won.screen)}.`;
  return won.finding(saw, won.tick);
};

function lastMoveIn({ beats, start }: Game): number {
  return Math.max(start, ...beats.map(({ lastMoved }) => lastMoved));
}

/** `misses` are ticks. */
function judgeLoss(game: Game, misses: number[], kind: string): Shortfall | undefined {
  if (misses.length < LIVES) {
    const saw = `after ${SURVIVAL_KEY} and Space, the game was over after only ${count(misses.length, kind)}.`;
    return game.finding(saw, lastMoveIn(game) + GRACE);
  }
  const last = misses[LIVES - 1];
  if (lastMoveIn(game) <= last + GRACE) return undefined;
  const saw = `after ${SURVIVAL_KEY}, Space and ${count(LIVES, kind)}, the game went on.`;
  return kind === "wrong key" ? { saw } : game.finding(saw, last + 2 * GRACE);
}

/** All that the end screen says, numbers aside. */
function wordsAfter({ stills }: Game, end: number): string {
  const screens = [...stills].filter(([tick]) => tick > end).flatMap(([, commands]) => commands);
  const words = screens.flatMap((one) => (one.kind === "text" ? one.text.split(/[\d\s.:]+/) : []));
  return distinct(words.filter(Boolean)).sort().join(" ");
}
