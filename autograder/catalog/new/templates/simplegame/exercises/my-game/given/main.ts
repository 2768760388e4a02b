import * as game from "arcade-workbench/simplegame";
import { Basket } from "../Basket";
import { BASKET_Y, FALL_SPEED, WIDTH } from "./constants";

const MARGIN = 40;

const basketElement = game.createElement("basket");
const coin = game.createElement("coin");
const basket = new Basket();
let score = 0;

/** Puts the coin back at the top of the screen. */
function dropCoin(): void {
  game.moveToPosition(coin, [MARGIN + Math.random() * (WIDTH - 2 * MARGIN), 0]);
}

dropCoin();
game.runGame({
  onKeyDown(key) {
    if (game.getKeyPressed(key) === "left") basket.move(-1);
    if (game.getKeyPressed(key) === "right") basket.move(1);
  },
  update() {
    game.moveToPosition(basketElement, [basket.x, BASKET_Y]);
    game.moveByOffset(coin, [0, FALL_SPEED]);
    const [x, y] = game.getPosition(coin, "center");
    if (y < BASKET_Y) return;
    if (basket.catches(x)) {
      score++;
      game.playSoundClip("coin");
    }
    dropCoin();
  },
  draw() {
    game.drawBackground(null, [0, 95, 135]);
    game.drawElement(basketElement);
    game.drawElement(coin);
    game.drawTextOnScreen(`Caught: ${score}`, [WIDTH / 2, 40], { fontSize: 36 });
  },
});
