import { Rect } from "arcade-workbench/pygame";
import { STEP, WIDTH } from "./given/constants";

export class Basket {
  rect = new Rect(270, 390, 120, 30);

  /**
   * Moves the basket one step, keeping it on the screen.
   * @param direction -1 for left, 1 for right
   */
  move(direction: number): void {
    // TODO
  }

  /**
   * Looks for a coin in the basket.
   * @param coin where the coin is
   * @returns whether the two overlap
   */
  catches(coin: Rect): boolean {
    // TODO
    return false;
  }
}
