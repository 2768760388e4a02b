// BeatHero, with Super-Beats.
import * as kit from "arcade-workbench/simplegame";
import { advanceBeats, judge, round, startRound } from "./round";
import { KEY_AT_ANGLE } from "./rules";
import { drawBanner, drawPlaying, drawResults, drawTitle } from "./screens";

const ARROW_KEYS = new Set(KEY_AT_ANGLE.values());

/** The keys that went down since the last update, the oldest first. */
const pendingKeys: string[] = [];
let promptLit = true;

/** Turns the prompt off, or on again. */
function blink(): void {
  promptLit = !promptLit;
}

/**
 * Remembers a key for the next update.
 * @param key the number of the key that went down
 */
function onKeyDown(key: number): void {
  pendingKeys.push(kit.getKeyPressed(key));
}

/** Acts on the waiting keys, and then moves the beats. */
function update(): void {
  for (const key of pendingKeys.splice(0)) {
    if (round.phase === "title" && key === "space") startRound();
    else if (round.phase === "playing" && ARROW_KEYS.has(key)) judge(key);
    else if (round.phase === "results" && key === "enter") round.phase = "title";
  }
  if (round.phase === "playing") advanceBeats();
}

/** Draws the screen of the current phase. */
function draw(): void {
  const screens = {
    title: drawTitle,
    playing: drawPlaying,
    banner: drawBanner,
    results: drawResults,
  };
  screens[round.phase](promptLit);
}

kit.scheduleCallbackEvery(blink, 0.5);
kit.runGame({ update, draw, onKeyDown });
