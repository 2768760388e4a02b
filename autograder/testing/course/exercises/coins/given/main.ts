import { image, playSound, randint, runGame } from "arcade-workbench/pygame";
import { Basket } from "../Basket";
import { HEIGHT, WIDTH } from "./constants";

const FALL_SPEED = 4;

const basketPicture = image.load("assets/basket.png");
const coinPicture = image.load("assets/coin.png");
const basket = new Basket();
const coin = coinPicture.getRect();
let score = 0;

/** Puts the coin back above the screen. */
function dropCoin(): void {
  coin.x = randint(0, WIDTH - coin.width);
  coin.bottom = 0;
}

dropCoin();
runGame(
  {
    handleEvent({ type, key }) {
      if (type === "keydown" && key === "left") basket.move(-1);
      if (type === "keydown" && key === "right") basket.move(1);
    },
    update() {
      coin.y += FALL_SPEED;
      if (basket.catches(coin)) {
        score++;
        playSound("assets/coin.wav");
        dropCoin();
      }
      if (coin.top > HEIGHT) dropCoin();
    },
    display(screen) {
      screen.fill([0, 95, 135]);
      screen.blit(coinPicture, coin);
      screen.blit(basketPicture, basket.rect);
      screen.drawText(`Caught: ${score}`, [WIDTH / 2, 30]);
    },
  },
  [WIDTH, HEIGHT],
);
