import MainMenu from "../scenes/MainMenu";
import { HW2Layers } from "./constants";
import MenuScene from "./MenuScene";

interface Score {
  timePassed: number;
  minesDestroyed: number;
  bubblesPopped: number;
}

/** Shows how the dive went. */
export default class GameOver extends MenuScene {
  private score!: Score;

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

  /** The only button leads to the main menu. */
  protected handleEvent(): void {
    this.sceneManager.changeToScene(MainMenu);
  }
}
