// Runs in place of the game. It holds a coin wherever a check wants it, and draws what it stages.
import { inspect } from "#stage";
import { Basket } from "#student/my-game/Basket";
import { BASKET_Y, HEIGHT, WIDTH } from "#student/my-game/given/constants";
import { image, runGame } from "arcade-workbench/pygame";

const basketPicture = image.load("assets/basket.png");
const coinPicture = image.load("assets/coin.png");
const basketRect = basketPicture.getRect();
const coinRect = coinPicture.getRect();
const basket = new Basket();
let coinX = 0;

/** For `play.ask`. The answer is as the student would print it, since it may be of any type. */
export function catchesAt(offset: number): string {
  coinX = basket.x + offset;
  return inspect(basket.catches(coinX), 1);
}

runGame(
  {
    handleEvent() {},
    update() {
      basketRect.center = [basket.x, BASKET_Y];
      coinRect.center = [coinX, BASKET_Y];
    },
    display(screen) {
      screen.blit(basketPicture, basketRect);
      screen.blit(coinPicture, coinRect);
    },
  },
  [WIDTH, HEIGHT],
);
