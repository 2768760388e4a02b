// Runs in place of the game. It holds a coin wherever a check wants it, and draws what it stages.
import { inspect } from "#stage";
import { Basket } from "#student/my-game/Basket";
import { BASKET_Y } from "#student/my-game/given/constants";
import * as game from "arcade-workbench/simplegame";

const basketElement = game.createElement("basket");
const coin = game.createElement("coin");
const basket = new Basket();
let coinX = 0;

/** For `play.ask`. The answer is as the student would print it, since it may be of any type. */
export function catchesAt(offset: number): string {
  coinX = basket.x + offset;
  return inspect(basket.catches(coinX), 1);
}

game.runGame({
  onKeyDown() {},
  update() {
    game.moveToPosition(basketElement, [basket.x, BASKET_Y]);
    game.moveToPosition(coin, [coinX, BASKET_Y]);
  },
  draw() {
    game.drawElement(basketElement);
    game.drawElement(coin);
  },
});
