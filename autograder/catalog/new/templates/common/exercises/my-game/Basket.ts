import { BASKET_WIDTH, STEP, WIDTH } from "./given/constants";

export class Basket {
  /** How far across the screen the basket's middle is. */
  x = WIDTH / 2;

  /**
   * Moves the basket one step, keeping it on the screen.
   * @param direction -1 for left, 1 for right
   */
  move(direction: number): void {
    // TODO
  }

  /**
   * Says whether a coin that has come down lands in the basket.
   * @param coinX how far across the screen the coin's middle is
   * @returns whether it is over the basket
   */
  catches(coinX: number): boolean {
    // TODO
    return false;
  }
}
