import { TICKS_PER_SECOND } from "../../../../engine/core/clock";
import type { Box } from "../../../../engine/core/frame";
import { culprit, expected, type Mark } from "../../../../engine/core/marks";
import type { Finding, Grading } from "../../../runner/grading";
import type { Beat } from "../robot/beat";
import type { Reading } from "../robot/counters";
import type { Game } from "../robot/game";
import { Robot } from "../robot/robot";
import { boxOfText } from "../robot/screen";
import { WIDTH } from "../rules";

/** What BeatHero's checks are written with. */
export interface Tools extends Grading {
  robot: Robot;
  /** Fails with the finding for the first of the offenders, if there are any. */
  expectNone<T>(offenders: T[], findingFor: (first: T) => Finding): void;
  /** Fails unless `value` is there, and returns it. A crash of `game` is the likelier cause. */
  expectFound<T>(value: T | undefined, game: Game, finding: () => Finding): T;
}

export function toolsOf(grading: Grading): Tools {
  const robot = new Robot(grading.lab);
  return {
    ...grading,
    robot,
    expectNone: (offenders, findingFor) => {
      grading.expect(offenders.length, () => findingFor(offenders[0])).to.equal(0);
    },
    expectFound: <T>(value: T | undefined, game: Game, finding: () => Finding): T => {
      if (value === undefined) robot.whole(game);
      grading.expect(value !== undefined, finding).to.equal(true);
      return value as T;
    },
  };
}

/** A beat, with the game that it fell in. */
export interface Sighting {
  game: Game;
  beat: Beat;
}

/** The ordinary beats that came while a game was surely under way. */
export function sightingsOf(game: Game): Sighting[] {
  const { lastLive } = game;
  return game.beats
    .filter((beat) => !beat.isSuper && beat.born <= lastLive)
    .map((beat) => ({ game, beat }));
}

export function markNumber(reading: Reading): Mark {
  return culprit(boxOfText(reading.text, reading));
}

/** For something that is not drawn, and whose place is the student's to choose. */
export function missingWidget(label: string): Mark {
  return expected(band(0, 80), label);
}

/** A band across the whole screen. */
export function band(top: number, bottom: number): Box {
  return { x: 0, y: top, width: WIDTH, height: bottom - top };
}

export function distinct<T>(values: T[]): T[] {
  return [...new Set(values)];
}

/** To one decimal place at most. */
export function tidy(amount: number): number {
  return Math.round(amount * 10) / 10;
}

export function secondsIn(ticks: number): string {
  const seconds = Math.round((ticks / TICKS_PER_SECOND) * 100) / 100;
  return `${seconds >= 1 ? tidy(seconds) : seconds} ${tidy(seconds) === 1 ? "second" : "seconds"}`;
}
