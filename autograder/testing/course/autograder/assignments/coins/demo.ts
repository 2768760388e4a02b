import { TICKS_PER_SECOND, type Lab } from "arcade-workbench/checks";
import { STEP } from "#student/coins/given/constants";
import { seen } from "./sight";

const TICKS = 15 * TICKS_PER_SECOND;
const TICKS_BETWEEN_KEYS = 8;

/** Keeps the basket under the coin. */
export function playDemo(lab: Lab): void {
  const play = lab.play();
  while (play.tick < TICKS) {
    play.run(TICKS_BETWEEN_KEYS);
    const frame = play.at(play.tick);
    const [basket, coin] = [seen("basket", frame), seen("coin", frame)];
    const gap = coin.x + coin.width / 2 - (basket.x + basket.width / 2);
    if (Math.abs(gap) > STEP / 2) play.press(gap < 0 ? "left" : "right");
  }
}
