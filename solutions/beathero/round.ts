import {
  changeImage,
  createElement,
  getPosition,
  HEIGHT,
  playSoundClip,
  scheduleCallbackAfter,
  type GameElement,
} from "arcade-workbench/simplegame";
import { createBeat, directionOf, fall, lowestOf, pointTo, type Beat } from "./beat";
import { pickNumbers } from "./random";

export const TICKS_PER_SECOND = 60;
export const ROUND_TICKS = 45 * TICKS_PER_SECOND;
export const LIVES = 3;

/** Two beats of the music. */
const TICKS_PER_BEAT = 50;
const LINGER_SECONDS = 0.3;
const FAST_PACE = 1.5;
const SUPER_BEATS = 3;
/** A Super-Beat any later than this might not be reached in time. */
const LAST_SUPER_BEAT = Math.floor(ROUND_TICKS / TICKS_PER_BEAT) - 4;

/** What the player chooses on the start screen. */
export interface Options {
  survival: boolean;
  fast: boolean;
}

/** One game, from Space to the final score. */
export interface Round extends Options {
  ticks: number;
  score: number;
  misses: number;
  beats: Beat[];
  /** Which beats, counting from 1, are Super-Beats. */
  superNumbers: Set<number>;
  /** Shows the latest arrow key, once there has been one. */
  indicator?: GameElement;
}

/**
 * Sets up a round.
 * @param options what the player chose
 * @returns a round with a full timer and no beats
 */
export function createRound(options: Options): Round {
  const superNumbers = pickNumbers(SUPER_BEATS, LAST_SUPER_BEAT);
  return { ...options, ticks: 0, score: 0, misses: 0, beats: [], superNumbers };
}

/**
 * Moves a round on by one tick.
 * @param round the round
 */
export function updateRound(round: Round): void {
  round.ticks += 1;
  for (const beat of fallingBeats(round)) {
    fall(beat, round.fast ? FAST_PACE : 1);
    if (getPosition(beat, "bottom") >= HEIGHT) miss(round, beat);
  }
  if (round.ticks % TICKS_PER_BEAT === 0) {
    round.beats.push(createBeat(round.superNumbers.has(round.ticks / TICKS_PER_BEAT)));
  }
}

/**
 * Shows an arrow key, and plays it against the lowest beat.
 * @param round the round
 * @param direction which arrow key was pressed
 */
export function pressArrow(round: Round, direction: string): void {
  round.indicator ??= createElement("arrow-key", [670, 660]);
  pointTo(round.indicator, direction);

  const beat = lowestOf(fallingBeats(round));
  if (!beat) return;
  if (directionOf(beat) === direction) hit(round, beat);
  else miss(round, beat);
}

/**
 * Scores a beat. A Super-Beat takes every other falling beat with it.
 * @param round the round
 * @param beat the beat that was hit
 */
function hit(round: Round, beat: Beat): void {
  playSoundClip(beat.isSuper ? "super" : "hit1");
  for (const scored of beat.isSuper ? fallingBeats(round) : [beat]) {
    round.score += scored.zone.points;
    settle(round, scored, "hit");
  }
}

/**
 * Counts a beat as missed.
 * @param round the round
 * @param beat the beat that met a wrong key, or the floor
 */
function miss(round: Round, beat: Beat): void {
  playSoundClip("miss1");
  round.misses += 1;
  settle(round, beat, "miss");
}

/**
 * Stops a beat, shows how it ended, and removes it a moment later.
 * @param round the round
 * @param beat the beat
 * @param status how it ended, which is also the name of its picture
 */
function settle(round: Round, beat: Beat, status: "hit" | "miss"): void {
  beat.status = status;
  changeImage(beat, status);
  pointTo(beat, "up");
  scheduleCallbackAfter(() => {
    round.beats = round.beats.filter((other) => other !== beat);
  }, LINGER_SECONDS);
}

/**
 * Leaves out the beats that are only lingering.
 * @param round the round
 * @returns the beats that can still be hit
 */
function fallingBeats(round: Round): Beat[] {
  return round.beats.filter((beat) => beat.status === "falling");
}

/**
 * Tells whether the player has run out of lives.
 * @param round the round
 * @returns true only in survival mode
 */
export function hasLost(round: Round): boolean {
  return round.survival && round.misses >= LIVES;
}

/**
 * Tells whether a round has ended.
 * @param round the round
 * @returns true once the time or the lives have run out
 */
export function isOver(round: Round): boolean {
  return round.ticks >= ROUND_TICKS || hasLost(round);
}
