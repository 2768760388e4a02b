import { centreOf, TICKS_PER_SECOND, type Lab } from "arcade-workbench/checks";
import { STEP } from "#student/my-game/given/constants";
import { seen } from "./sight";

const TICKS = 15 * TICKS_PER_SECOND;
const TICKS_BETWEEN_KEYS = 8;

/** A robot that keeps the basket under the coin. Students watch it play the solution. */
export function playDemo(lab: Lab): void {
  const play = lab.play();
  while (play.tick < TICKS) {
    play.run(TICKS_BETWEEN_KEYS);
    const frame = play.at(play.tick);
    const gap = centreOf(seen(lab, "coin", frame)).x - centreOf(seen(lab, "basket", frame)).x;
    if (Math.abs(gap) > STEP / 2) play.press(gap < 0 ? "left" : "right");
  }
}
