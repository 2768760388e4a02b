// One game, from Space to the final score.
import * as kit from "arcade-workbench/simplegame";
import { pickDistinct } from "./chance";
import { BANNER_SECONDS, BEAT_SECONDS, GAME_SECONDS, KEY_AT_ANGLE, SUPER_BEATS } from "./rules";
import { addBeat, clearStreams, depth, fall, fallingBeats, settle, type Beat } from "./streams";

interface Round {
  phase: "title" | "playing" | "banner" | "results";
  secondsLeft: number;
  score: number;
  best: number;
  lastKey: string;
}

export const round: Round = {
  phase: "title",
  secondsLeft: GAME_SECONDS,
  score: 0,
  best: 0,
  lastKey: "",
};

let beatsMade = 0;
let superNumbers = new Set<number>();

/** Drops the next beat. */
function dropBeat(): void {
  addBeat(superNumbers.has(beatsMade));
  beatsMade++;
}

/** Swaps the banner for the final score. */
function showResults(): void {
  round.phase = "results";
  kit.playSoundClip("win");
}

/** Takes a second off the timer, and ends the game at zero. */
function countDown(): void {
  round.secondsLeft--;
  if (round.secondsLeft > 0) return;
  kit.cancelCallbackSchedule(countDown);
  kit.cancelCallbackSchedule(dropBeat);
  clearStreams();
  round.best = Math.max(round.best, round.score);
  round.phase = "banner";
  kit.manageBackgroundMusic("mellow", "fadeout", { seconds: 2 });
  kit.scheduleCallbackAfter(showResults, BANNER_SECONDS);
}

/** Starts the music, the timer and the beats. */
export function startRound(): void {
  round.phase = "playing";
  round.secondsLeft = GAME_SECONDS;
  round.score = 0;
  round.lastKey = "";
  beatsMade = 0;
  // No Super-Beat comes so late that it could not fall all the way.
  superNumbers = pickDistinct(SUPER_BEATS, Math.floor((GAME_SECONDS - 6) / BEAT_SECONDS));
  clearStreams();
  dropBeat();
  kit.manageBackgroundMusic("mellow", "play", { volume: 0.8 });
  kit.scheduleCallbackEvery(countDown, 1);
  kit.scheduleCallbackEvery(dropBeat, BEAT_SECONDS);
}

/**
 * Makes a beat a miss.
 * @param beat a falling beat
 */
function miss(beat: Beat): void {
  settle(beat, "miss");
  kit.playSoundClip("miss2");
}

/**
 * Plays an arrow key against the lowest falling beat, if there is one.
 * @param key the name of the arrow key
 */
export function judge(key: string): void {
  round.lastKey = key;
  const falling = fallingBeats();
  if (falling.length === 0) return;
  const [lowest] = falling;
  if (KEY_AT_ANGLE.get(kit.getRotationAngle(lowest.sprite)) !== key) {
    miss(lowest);
    return;
  }
  for (const beat of lowest.isSuper ? falling : [lowest]) {
    const [, , , points] = beat.zone;
    round.score += points;
    settle(beat, "hit");
  }
  kit.playSoundClip("hit2");
  if (lowest.isSuper) kit.playSoundClip("super");
}

/** Moves every falling beat. One that touches the floor is a miss. */
export function advanceBeats(): void {
  for (const beat of fallingBeats()) {
    fall(beat);
    if (depth(beat) >= kit.HEIGHT) miss(beat);
  }
}
