import {
  Color,
  Game,
  GameEventType,
  GraphicType,
  Input,
  RandUtils,
  Scene,
  UIElementType,
  Vec2,
} from "arcade-workbench/wolfie";
import type { Label, Sprite } from "arcade-workbench/wolfie";
import { Basket } from "../Basket";
import { BASKET_Y, FALL_SPEED, HEIGHT, WIDTH } from "./constants";

class CoinScene extends Scene {
  private readonly basket = new Basket();
  private basketSprite!: Sprite;
  private coin!: Sprite;
  private label!: Label;
  private score = 0;

  loadScene(): void {
    this.load.image("basket", "assets/basket.png");
    this.load.image("coin", "assets/coin.png");
    this.load.audio("caught", "assets/coin.wav");
  }

  startScene(): void {
    this.addLayer("main", 0);
    const sky = { position: new Vec2(WIDTH / 2, HEIGHT / 2), size: new Vec2(WIDTH, HEIGHT) };
    this.add.graphic(GraphicType.RECT, "main", sky).color = new Color(0, 95, 135);
    this.basketSprite = this.add.sprite("basket", "main");
    this.coin = this.add.sprite("coin", "main");
    const position = new Vec2(WIDTH / 2, 40);
    this.label = this.add.uiElement(UIElementType.LABEL, "main", { position, text: "" });
    this.label.textColor = Color.WHITE;
    this.dropCoin();
  }

  updateScene(): void {
    if (Input.isKeyJustPressed("left")) this.basket.move(-1);
    if (Input.isKeyJustPressed("right")) this.basket.move(1);
    this.basketSprite.position.set(this.basket.x, BASKET_Y);
    this.coin.position.y += FALL_SPEED;
    if (this.coin.position.y >= BASKET_Y) this.landCoin();
    this.label.text = `Caught: ${this.score}`;
  }

  /** Scores the coin if it is caught, and drops the next. */
  private landCoin(): void {
    if (this.basket.catches(this.coin.position.x)) {
      this.score++;
      this.emitter.fireEvent(GameEventType.PLAY_SOUND, { key: "caught" });
    }
    this.dropCoin();
  }

  /** Puts the coin back at the top of the screen. */
  private dropCoin(): void {
    this.coin.position.set(RandUtils.randInt(this.coin.size.x, WIDTH - this.coin.size.x), 0);
  }
}

new Game({ canvasSize: { x: WIDTH, y: HEIGHT } }).start(CoinScene);
