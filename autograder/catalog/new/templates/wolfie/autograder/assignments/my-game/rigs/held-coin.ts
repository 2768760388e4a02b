// Runs in place of the game. It holds a coin wherever a check wants it, and draws what it stages.
import { inspect } from "#stage";
import { Basket } from "#student/my-game/Basket";
import { BASKET_Y, HEIGHT, WIDTH } from "#student/my-game/given/constants";
import { Game, Scene, type Sprite } from "arcade-workbench/wolfie";

const basket = new Basket();
let coinX = 0;

/** For `play.ask`. The answer is as the student would print it, since it may be of any type. */
export function catchesAt(offset: number): string {
  coinX = basket.x + offset;
  return inspect(basket.catches(coinX), 1);
}

class HeldCoin extends Scene {
  private basketSprite!: Sprite;
  private coin!: Sprite;

  loadScene(): void {
    this.load.image("basket", "assets/basket.png");
    this.load.image("coin", "assets/coin.png");
  }

  startScene(): void {
    this.addLayer("main", 0);
    this.basketSprite = this.add.sprite("basket", "main");
    this.coin = this.add.sprite("coin", "main");
  }

  updateScene(): void {
    this.basketSprite.position.set(basket.x, BASKET_Y);
    this.coin.position.set(coinX, BASKET_Y);
  }
}

new Game({ canvasSize: { x: WIDTH, y: HEIGHT } }).start(HeldCoin);
