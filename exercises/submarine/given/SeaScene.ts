import { GameEventType, Scene, type Sprite } from "arcade-workbench/wolfie";
import { HW2Layers, SCREEN_SIZE } from "./constants";

/** Pixels a second. */
const SCROLL_SPEED = 150;

/** What the game and its menus share: the scrolling sea, and the sounds. */
export default class SeaScene extends Scene {
  private backgrounds: Sprite[] = [];

  /** Loads the sea and the sounds. */
  override loadScene(): void {
    this.load.image("sea", "assets/sea.png");
    for (const key of ["bubble", "click", "laser"]) {
      this.load.audio(key, `assets/${key}.wav`);
    }
  }

  /** Lays two copies of the sea side by side. */
  protected initBackground(): void {
    this.backgrounds = [0, 1].map((index) => {
      const sea = this.add.sprite("sea", HW2Layers.BACKGROUND);
      sea.position.set((index + 0.5) * SCREEN_SIZE, SCREEN_SIZE / 2);
      return sea;
    });
  }

  /**
   * Scrolls the sea. A copy that has left the screen goes behind the other.
   * @param deltaT the seconds since the last tick
   */
  protected moveBackgrounds(deltaT: number): void {
    for (const { position } of this.backgrounds) {
      position.x -= SCROLL_SPEED * deltaT;
      if (position.x <= -SCREEN_SIZE / 2) position.x += 2 * SCREEN_SIZE;
    }
  }

  /**
   * Plays a sound once.
   * @param key "bubble", "click" or "laser"
   */
  protected playSound(key: string): void {
    this.emitter.fireEvent(GameEventType.PLAY_SOUND, { key });
  }
}
