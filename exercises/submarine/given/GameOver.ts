import { Input } from "arcade-workbench/wolfie";
import MainMenu from "../scenes/MainMenu";
import { HW2Layers } from "./constants";
import MenuScene from "./MenuScene";

interface Score {
  timePassed: number;
  minesDestroyed: number;
  bubblesPopped: number;
}

/** Space presses buttons, and the player may still be firing with it. */
const SECONDS_WITHOUT_SPACE = 3;

/** Shows how the dive went. */
export default class GameOver extends MenuScene {
  private score!: Score;
  private secondsShown = 0;

  /**
   * Keeps the score to show.
   * @param score what the game counted
   */
  override initScene(score: Score): void {
    this.score = score;
  }

  /** Lays out the score and the way back. */
  override startScene(): void {
    super.startScene();
    this.addUILayer(HW2Layers.UI);
    this.addPanel(HW2Layers.UI, "GAME OVER", [
      `Seconds under water: ${Math.floor(this.score.timePassed)}`,
      "",
      `Mines destroyed: ${this.score.minesDestroyed}`,
      "",
      `Bubbles popped: ${this.score.bubblesPopped}`,
    ]);
    this.addButton(HW2Layers.UI, "Main Menu", 716, "MAIN_MENU");
  }

  /**
   * Leaves time to read the score.
   * @param deltaT the seconds since the last tick
   */
  override updateScene(deltaT: number): void {
    super.updateScene(deltaT);
    this.secondsShown += deltaT;
    if (this.secondsShown < SECONDS_WITHOUT_SPACE) Input.ignoreKey("space");
  }

  /** The only button leads to the main menu. */
  protected handleEvent(): void {
    this.sceneManager.changeToScene(MainMenu);
  }
}
