// Holds a coin still wherever a check wants it, so that catches is judged without move.
import { inspect } from "#stage";
import { Basket } from "#student/coins/Basket";
import { HEIGHT, WIDTH } from "#student/coins/given/constants";
import { image, runGame } from "arcade-workbench/pygame";

const basketPicture = image.load("basket");
const coinPicture = image.load("coin");
const basket = new Basket();
const coin = coinPicture.getRect();

/** The answer as the student would print it, since it may be of any type. */
export function catchesAt(across: number, down: number): string {
  coin.topLeft = [basket.rect.x + across, basket.rect.y + down];
  return inspect(basket.catches(coin), 1);
}

runGame(
  {
    handleEvent() {},
    update() {},
    display(screen) {
      screen.blit(coinPicture, coin);
      screen.blit(basketPicture, basket.rect);
    },
  },
  [WIDTH, HEIGHT],
);
