import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import { ARROWS, turned, zoneAt, ZONES } from "../rules";
import { directionOf, type Beat } from "./beat";
import { LATENCY, type Game } from "./game";
import { IN_FULL_VIEW, type Player } from "./player";
import { LONGEST_LINGER } from "./press";
import { LEAD_IN_TICKS } from "./timer";

/** A way to play one game. `take` counts the games that are played this way, from 0. */
export type Script = (player: Player, take: number) => void;

export const PATIENT_SECONDS = 20;
export const FINAL_SCORE_SECONDS = 5;
/** Well inside each zone, whichever edge of a beat the game goes by. */
export const WELL_INSIDE = [0, 320, 560];

/** Presses nothing, to the end and beyond. */
export const idle: Script = ({ game }) => {
  game.begin();
  game.sitOut(3);
};

/** Presses these keys on the start screen, and nothing in the first seconds of the game. */
export function glance(seconds: number, ...keys: string[]): Script {
  return ({ game }) => {
    game.begin(...keys);
    game.sitOut(0, game.start + seconds * TICKS_PER_SECOND);
  };
}

/** Waits on the start screen. */
export const patient: Script = (player, take) => {
  player.game.play.run(PATIENT_SECONDS * TICKS_PER_SECOND);
  glance(LEAD_IN_TICKS / TICKS_PER_SECOND + 4)(player, take);
};

/** Waits on the start screen for longer than this game lasted, mostly without looking. */
export function dawdler({ start, overBy, timer }: Game): Script {
  return ({ game }) => {
    game.play.call("drawEvery", overBy - start);
    game.play.run(overBy - start);
    game.play.call("drawEvery", 1);
    game.play.run(TICKS_PER_SECOND);
    game.begin();
    const limit = game.start + LEAD_IN_TICKS + 4 * TICKS_PER_SECOND;
    const hasSameTimer = (): boolean => game.timer?.run[0].value === timer?.run[0].value;
    while (!hasSameTimer() && game.tick < limit) game.play.run(TICKS_PER_SECOND / 2);
  };
}

/** Plays an earlier game again, key for key, and calls `draw` only once in so many ticks. */
export function retrace({ play, tick, drawing }: Game, ticksPerDraw: number): Script {
  return ({ game }) => {
    game.play.call("drawEvery", ticksPerDraw, drawing?.randoms ?? {});
    for (const input of play.inputs) {
      if (input.type !== "keydown") continue;
      game.play.run(input.tick - 1 - game.tick);
      game.play.press(input.key);
    }
    game.play.run(tick - game.tick);
  };
}

/** Tries every key but Space on the start screen. */
export const fidget: Script = ({ game }) => {
  for (const key of [...ARROWS, "x"]) {
    game.play.run(5);
    game.play.press(key);
  }
  game.play.run(5 * TICKS_PER_SECOND);
  game.begin();
};

/** Hits beats in every zone. The first game goes on to the end, and has keys pressed after it. */
export const perfect: Script = (player, take) => {
  const { game } = player;
  game.begin();
  const aims = [0, 0, 0, 1, 2];
  let turn = [0, 3, 4][take % 3];
  while (take === 0 || game.presses.length < 8) {
    const zone = aims[turn % aims.length];
    const target = player.aim({ below: WELL_INSIDE[zone] });
    if (!target) break;
    // Where the matching key misses, the next one is tried: the other checks need hits to judge.
    const letDowns = game.presses.filter(
      (one) =>
        one.target.direction === target.direction &&
        !one.beat.isSuper &&
        one.isEarly &&
        one.outcome === "miss",
    );
    // Super-Beats have a check of their own, and must not upset the others.
    const { y } = player.strike(target, letDowns.length + (target.beat.isSuper ? 2 : 0));
    if (!target.beat.isSuper && zoneAt(y) === ZONES[zone]) turn++;
  }
  if (take > 0) return settle(player);

  game.sitOut(FINAL_SCORE_SECONDS);
  const leftOver = game.beats.filter((beat) => !beat.verdict && beat.lastSeen > game.lastLive);
  const keys = leftOver.slice(0, 4).flatMap(({ look }) => directionOf(look) ?? []);
  for (const key of [...keys, ...ARROWS]) {
    player.tap(key);
    game.play.run(LATENCY);
  }
  settle(player);
};

/** Presses each of the three wrong keys, mostly high up and then once in each lower zone. */
export const wrong: Script = (player) => {
  player.game.begin();
  for (const [turn, zone] of [0, 0, 0, 0, 0, 0, 1, 2].entries()) {
    const target = player.aim({ below: WELL_INSIDE[zone] });
    if (!target) break;
    player.strike(target, 1 + (turn % 3));
  }
  settle(player);
};

/** Presses up, right, down, left, over and over, whatever the beats say. */
export const drummer: Script = (player, take) => {
  const { game } = player;
  game.begin();
  // A game may be too short for one round, so each starts at another key.
  for (const key of [...ARROWS, ...ARROWS, ...ARROWS].map((one) => turned(one, take))) {
    const target = player.aim({ pause: 40 });
    if (!target) break;
    const press = player.press(key, target);
    for (let tick = 0; tick <= LATENCY; tick++) {
      press.after.push(...game.screen.slice(-200));
      game.play.step();
    }
  }
};

/** Waits for two beats, and plays a key that suits the higher one. Then it plays the next at once. */
export const crowd: Script = (player) => {
  const { game } = player;
  game.begin();
  const hasCompany = ([lowest, next]: Beat[]): boolean =>
    next !== undefined && next.y >= IN_FULL_VIEW / 2 && !lowest.isSuper && !next.isSuper;
  for (let round = 0; round < 6; round++) {
    const target = player.aim({ when: hasCompany, pause: LONGEST_LINGER });
    if (!target) break;
    const [, next] = player.falling;
    const direction = directionOf(next.look) ?? target.direction;
    const first = player.press(direction, target);
    game.play.run(LATENCY);
    const [lowest, above] = player.falling;
    const isClear = lowest === next && (!above || above.y < next.y - 8) && next.y < 650;
    if (first.outcome !== "nothing" && isClear) {
      const now = directionOf(next.look) ?? direction;
      player.press(turned(now, round % 2), { beat: next, direction: now });
    }
  }
  settle(player);
};

/** Presses other keys at beats, and arrow keys whenever there is no beat. */
export const stray: Script = (player) => {
  const { game } = player;
  const tapAtNothing = (): void => {
    for (const key of ARROWS) {
      const { current, lastAbove } = game.tracker;
      const isBusy = current.some((one) => one.isFallingAt(game.tick) || one.born === game.tick);
      if (isBusy || lastAbove === game.tick || !player.canPlay) return;
      player.tap(key);
      game.play.run(LATENCY);
    }
  };
  game.begin();
  game.play.run(2);
  tapAtNothing();
  for (const key of ["x", "7", "x"]) {
    const bait = player.aim({ when: ([beat]) => !beat.isSuper });
    if (!bait) break;
    player.press(key, bait);
    const target = player.aim({ pause: LATENCY + 1 });
    if (!target) break;
    player.strike(target, target.beat.isSuper ? 2 : 0);
    game.play.run(LATENCY);
    tapAtNothing();
    game.play.run(LONGEST_LINGER - 4 * LATENCY);
    tapAtNothing();
  }
  settle(player);
};

/** Lets the last verdict and its points play out. */
export function settle({ game }: Player): void {
  game.play.run(LONGEST_LINGER + 10);
}
