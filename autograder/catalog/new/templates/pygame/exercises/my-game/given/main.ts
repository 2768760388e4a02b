import { image, playSound, randint, runGame } from "arcade-workbench/pygame";
import { Basket } from "../Basket";
import { BASKET_Y, FALL_SPEED, HEIGHT, WIDTH } from "./constants";

const basketPicture = image.load("assets/basket.png");
const coinPicture = image.load("assets/coin.png");
const basketRect = basketPicture.getRect();
const coin = coinPicture.getRect();
const basket = new Basket();
let score = 0;

/** Puts the coin back at the top of the screen. */
function dropCoin(): void {
  coin.center = [randint(coin.width, WIDTH - coin.width), 0];
}

dropCoin();
runGame(
  {
    handleEvent({ type, key }) {
      if (type === "keydown" && key === "left") basket.move(-1);
      if (type === "keydown" && key === "right") basket.move(1);
    },
    update() {
      basketRect.center = [basket.x, BASKET_Y];
      coin.y += FALL_SPEED;
      if (coin.centerY < BASKET_Y) return;
      if (basket.catches(coin.centerX)) {
        score++;
        playSound("assets/coin.wav");
      }
      dropCoin();
    },
    display(screen) {
      screen.fill([0, 95, 135]);
      screen.blit(basketPicture, basketRect);
      screen.blit(coinPicture, coin);
      screen.drawText(`Caught: ${score}`, [WIDTH / 2, 40], { size: 36 });
    },
  },
  [WIDTH, HEIGHT],
);
