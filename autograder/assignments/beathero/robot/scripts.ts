import type { Luck } from "arcade-workbench/checks";
import { ARROWS, turned, zoneAt, ZONES } from "../rules";
import { PROBES, type Beat } from "./beat";
import type { Game } from "./game";
import { LATENCY, MAX_LEAD_IN, MAX_LINGER, QUIET, SCORE_LAG, ticksIn } from "./limits";
import { IN_FULL_VIEW, type Player } from "./player";
import type { Target } from "./press";
import { MAX_LEAD_IN_COUNT } from "./timer";

/** A way to play one game. `take` counts the games that are played this way, from 0. */
export type Script = ((player: Player, take: number) => void) & { luck?: Luck };

export const PATIENT_SECONDS = 20;
/** How long the end screen is watched, since a banner may come before the final score. */
export const END_SCREEN_SECONDS = 8;
/** Well inside each zone, whichever edge of a beat the game goes by. */
export const WELL_INSIDE = [0, ...PROBES.slice(1)];
/** Keys that no game is likely to have a use for. */
export const UNUSED_KEYS = ["j", "7"];
/** The ticks after a key on which its indicator is looked for. It may be animated. */
export const INDICATOR_TICKS = [0, 1, 2, 3, 8, 14, 24];
/** Long enough to see a timer count. */
const TIMER_SECONDS = 5;
const SHORT_GAME_PRESSES = 8;

/** Presses nothing, to the end and beyond. */
export const idle: Script = ({ game }) => {
  game.begin();
  game.sitOut(3);
  const { timer } = game;
  // A short count may have been a lead-in, and a timer that stands still may go on.
  if (timer && timer.run[0].value <= MAX_LEAD_IN_COUNT) {
    game.play.run(Math.max(0, game.start + MAX_LEAD_IN + ticksIn(TIMER_SECONDS) - game.tick));
  } else if (timer && !timer.ranOut && !game.isTooLong) {
    game.play.run(QUIET);
  }
  game.sitOut(3);
};

/** Presses these keys on the start screen, and nothing in the first seconds of the game. */
export function glance(seconds: number, ...keys: string[]): Script {
  return ({ game }) => {
    game.begin(...keys);
    watch(game, seconds);
  };
}

/** Runs until the game has been under way for so long. */
function watch(game: Game, seconds: number): void {
  const hasLeadIn = (): boolean =>
    game.beats.length === 0 && (game.timer?.run[0].value ?? 0) <= MAX_LEAD_IN_COUNT;
  while (hasLeadIn() && game.tick < game.start + MAX_LEAD_IN) game.play.run(ticksIn(1));
  game.play.run(Math.max(0, game.underWay + ticksIn(seconds) - game.tick));
}

/** Waits on the start screen. */
export const patient: Script = (player, take) => {
  player.game.play.run(ticksIn(PATIENT_SECONDS));
  glance(TIMER_SECONDS)(player, take);
};

/** Waits on the start screen for longer than a game lasts, mostly without looking. */
export const dawdler: Script = (player, take) => {
  const { play, knowledge } = player.game;
  const wait = knowledge.ticks + ticksIn(2);
  play.call("drawEvery", wait);
  play.run(wait);
  play.call("drawEvery", 1);
  play.run(ticksIn(1));
  glance(TIMER_SECONDS)(player, take);
};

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

/** Tries other keys than Space on the start screen. */
export const fidget: Script = ({ game }) => {
  for (const key of [...ARROWS, UNUSED_KEYS[0]]) {
    game.play.run(5);
    game.play.press(key);
  }
  game.play.run(ticksIn(TIMER_SECONDS + 3));
  game.begin();
  game.play.run(LATENCY);
};

/** Hits beats in every zone. The first game goes on to the end, and has keys pressed after it. */
export const perfect: Script = (player, take) => {
  const { game } = player;
  game.begin();
  const aims = [0, 0, 0, 1, 2];
  let turn = [0, 3, 4][take % 3];
  let [taken, isTaken] = [0, true];
  while (take === 0 || taken < SHORT_GAME_PRESSES) {
    const zone = aims[turn % aims.length];
    // Where keys go to higher beats, those must be cleared quickly to get at this one.
    const target = player.aim({
      below: WELL_INSIDE[zone],
      pause: isTaken ? undefined : LATENCY + 1,
    });
    if (!target) break;
    // Where the matching key misses, the next one is tried: the other checks need hits to judge.
    const letDowns = game.presses.filter(
      (one) =>
        one.outcome === "miss" &&
        one.target.direction === target.direction &&
        one.isEarly &&
        !one.beat.isSuper &&
        !one.isTied,
    );
    // Super-Beats have a check of their own, and must not upset the others.
    const isSuper = [target, ...(target.ties ?? [])].some(({ beat }) => beat.isSuper);
    const press = isSuper ? player.miss(target) : player.strike(target, letDowns.length);
    isTaken = press.bystanders.length === 0;
    if (isTaken) taken++;
    if (!isSuper && isTaken && zoneAt(press.y) === ZONES[zone]) turn++;
  }
  if (take > 0) return settle(player);

  game.sitOut(END_SCREEN_SECONDS);
  const leftOver = game.beats.filter((beat) => !beat.verdict && beat.lastSeen > game.lastLive);
  const keys = leftOver.slice(0, ARROWS.length).flatMap(({ pose }) => pose.direction ?? []);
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
    player.miss(target, turn);
  }
  settle(player);
};

/** Tries each turn of the key on two beats, until one hits both. */
export const calibration: Script = (player, take) => {
  player.game.begin();
  for (const quarters of ARROWS.keys()) {
    const presses = [0, 1].flatMap(() => {
      const target = player.aim({ pause: MAX_LINGER, when: ([beat]) => !beat.isSuper });
      return target ? player.strike(target, quarters + take) : [];
    });
    player.game.play.run(LATENCY + 1);
    if (presses.every(({ outcome }) => outcome === "hit")) return;
  }
};

/** Presses up, right, down, left, over and over, whatever the beats say. */
export const drummer: Script = (player, take) => {
  const { game } = player;
  const { hasBeats } = game.knowledge;
  game.begin();
  if (!hasBeats) watch(game, 0);
  // A game may be too short for one round, so each starts at another key.
  for (const key of [...ARROWS, ...ARROWS, ...ARROWS].map((one) => turned(one, take))) {
    const target = hasBeats ? player.aim({ pause: MAX_LINGER }) : undefined;
    if (target) player.press(key, target);
    else if (hasBeats) break;
    else player.tap(key);
    const pressed = game.tick;
    for (const ticks of INDICATOR_TICKS) {
      game.play.run(pressed + ticks - game.tick);
      game.snapshot(game.tick);
    }
  }
};

/** Waits for two beats, and plays a key that suits the higher one. Then it plays the next at once. */
export const crowd: Script = (player) => {
  const { game } = player;
  game.begin();
  const higherOf = ([lowest, ...rest]: Beat[]): Beat | undefined =>
    rest.find(({ y }) => y < lowest.y - lowest.step - lowest.rise);
  const hasCompany = (falling: Beat[]): boolean => {
    const higher = higherOf(falling);
    return (
      higher !== undefined && higher.y >= IN_FULL_VIEW / 2 && !higher.isSuper && !falling[0].isSuper
    );
  };
  for (let round = 0; round < 6; round++) {
    const target = player.aim({ when: hasCompany, pause: MAX_LINGER });
    if (!target) break;
    const first = player.press(
      higherOf(player.falling)?.pose.direction ?? target.direction,
      target,
    );
    game.play.run(LATENCY);
    const next = player.target();
    if (first.outcome !== "nothing" && next && !next.beat.isSuper) player.strike(next, round % 2);
  }
  settle(player);
};

/** Presses other keys at beats, and arrow keys whenever there is no beat. */
export const stray: Script = (player) => {
  const { game } = player;
  const tapAtNothing = (): void => {
    for (const key of ARROWS) {
      const { current, lastAbove } = game.tracker;
      const isBusy = current.some((one) => one.isReal !== false && one.mayBeFallingAt(game.tick));
      if (isBusy || lastAbove === game.tick || !player.canPlay) return;
      player.tap(key);
      game.play.run(LATENCY);
    }
  };
  game.begin();
  game.play.run(2);
  tapAtNothing();
  for (const key of [...UNUSED_KEYS, UNUSED_KEYS[0]]) {
    const bait = ordinaryTarget(player);
    if (!bait) break;
    player.press(key, bait);
    const target = player.aim({ pause: LATENCY + 1 });
    if (!target) break;
    if (target.beat.isSuper) player.miss(target);
    else player.strike(target);
    game.play.run(LATENCY);
    tapAtNothing();
    game.play.run(MAX_LINGER - 4 * LATENCY);
    tapAtNothing();
  }
  settle(player);
};

/** Scores, and then presses Space in mid-game. It does so twice if the first pauses the game. */
export const interrupter: Script = (player) => {
  const { game } = player;
  game.begin();
  const target = ordinaryTarget(player);
  if (target) player.strike(target);
  watch(game, TIMER_SECONDS - 1);
  game.play.run(Math.max(0, (game.presses[0]?.tick ?? 0) + SCORE_LAG - game.tick));
  if (!player.canPlay) return;
  player.tap("space");
  const pressed = game.tick;
  game.play.run(ticksIn(1) + LATENCY);
  const lastCount = game.timer?.counter.changes.at(-1)?.tick ?? 0;
  if (Math.max(lastCount, game.lastMove) <= pressed + LATENCY) player.tap("space");
  game.play.run(ticksIn(3));
};

/** Plays a little of a game in which many of the random numbers are the lowest or the highest. */
export const extremes: Script = Object.assign(
  (player: Player) => {
    player.game.begin();
    const target = player.aim({ below: WELL_INSIDE[2] });
    if (target) player.strike(target);
    settle(player);
  },
  { luck: { lowest: 0.1, highest: 0.5 } },
);

/** Misses any Super-Beats in the way, rather than let them fall. */
function ordinaryTarget(player: Player): Target | undefined {
  let target = player.aim();
  for (; target?.beat.isSuper; target = player.aim()) player.miss(target);
  return target;
}

/** Lets the last verdict and its points play out. */
export function settle({ game }: Player): void {
  game.play.run(SCORE_LAG + LATENCY);
}
