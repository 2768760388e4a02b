import { Rect } from "arcade-workbench/pygame";
import { STEP, WIDTH } from "./given/constants";

export class Basket {
  rect = new Rect(270, 390, 120, 30);

  /**
   * Moves the basket one step, keeping it on the screen.
   * @param direction -1 for left, 1 for right
   */
  move(direction: number): void {
    this.rect = this.rect.move(direction < 0 ? -STEP : STEP, 0);
    if (this.rect.left < 0) this.rect.left = 0;
    if (this.rect.right > WIDTH) this.rect.right = WIDTH;
  }

  /**
   * Looks for a coin in the basket.
   * @param coin where the coin is
   * @returns whether the two overlap
   */
  catches(coin: Rect): boolean {
    const { left, right, top, bottom } = this.rect;
    return coin.right > left && coin.left < right && coin.bottom > top && coin.top < bottom;
  }
}
