// Everything that is drawn.
import * as kit from "arcade-workbench/simplegame";
import { round } from "./round";
import { ZONES } from "./rules";
import { allBeats } from "./streams";

const CENTRE_X = kit.WIDTH / 2;
const SIDE_X = 640;

const logo = kit.createElement("logo", [CENTRE_X, 190]);
const timerPanel = kit.createElement("panel", [SIDE_X, 50]);
/** A still arrow of each colour at the side, with what a hit scores in that zone. */
const legend = ZONES.map(([, picture, , points], row) => ({
  arrow: kit.createElement(picture, [SIDE_X - 20, 480 + row * 100]),
  label: `x${points}`,
}));

/**
 * Writes a time as a clock does.
 * @param seconds a whole number of seconds
 * @returns the time as m:ss
 */
function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Draws the start screen.
 * @param promptLit whether the blinking prompt shows just now
 */
export function drawTitle(promptLit: boolean): void {
  kit.drawBackground("background3");
  kit.drawElement(logo);
  kit.drawTextOnScreen("Match the lowest arrow.\nA Super-Beat hits them all!", [CENTRE_X, 380]);
  if (promptLit) {
    kit.drawTextOnScreen("- SPACE -", [CENTRE_X, 520], { fontSize: 44, color: "gold" });
  }
  kit.drawTextOnScreen(`Best\n${round.best}`, [CENTRE_X, 650]);
}

/** Draws the side bar and the beats. */
export function drawPlaying(): void {
  kit.drawBackground("background2");
  kit.drawElement(timerPanel);
  kit.drawTextOnScreen(clock(round.secondsLeft), [SIDE_X, 50], { fontSize: 36, bold: true });
  kit.drawTextOnScreen(`Best\n${round.best}`, [SIDE_X, 150], { color: "#c0c0c0" });
  kit.drawTextOnScreen(`Score\n${round.score}`, [SIDE_X, 260], { fontSize: 32 });
  if (round.lastKey !== "") {
    kit.drawTextOnScreen(round.lastKey.toUpperCase(), [SIDE_X, 370], { color: [120, 255, 255] });
  }
  for (const { arrow, label } of legend) {
    kit.drawElement(arrow);
    kit.drawTextOnScreen(label, [SIDE_X + 60, kit.getPosition(arrow, "center")[1]]);
  }
  for (const { sprite, state, zone } of allBeats()) {
    kit.drawElement(sprite);
    if (state === "hit") {
      const [x, y] = kit.getPosition(sprite, "center");
      const [, , , points] = zone;
      kit.drawTextOnScreen(`+${points}`, [x + 48, Math.max(y, 20)], { align: "left", bold: true });
    }
  }
}

/** Draws the banner that comes before the final score. */
export function drawBanner(): void {
  kit.drawBackground(null, "navy");
  kit.drawTextOnScreen("THAT'S A WRAP!", [CENTRE_X, 375], { fontSize: 64, color: "gold" });
}

/**
 * Draws the final score.
 * @param promptLit whether the blinking prompt shows just now
 */
export function drawResults(promptLit: boolean): void {
  kit.drawBackground("background3");
  kit.drawTextOnScreen("FINAL SCORE", [CENTRE_X, 220], { fontSize: 36 });
  kit.drawTextOnScreen(round.score, [CENTRE_X, 310], { fontSize: 96, color: "gold" });
  kit.drawTextOnScreen(`Best\n${round.best}`, [CENTRE_X, 460]);
  if (promptLit) kit.drawTextOnScreen("ENTER for an encore", [CENTRE_X, 600]);
}
