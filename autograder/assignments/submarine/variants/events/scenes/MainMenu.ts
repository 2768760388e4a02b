import { BasicRecording, GameEventType, RandUtils, type GameEvent } from "arcade-workbench/wolfie";
import BaseMenu, { MainMenuEvent } from "../given/BaseMenu";
import HW2Scene from "./HW2Scene";

/** Says what the main menu's buttons do. */
export default class MainMenu extends BaseMenu {
  /**
   * Reacts to a button.
   * @param event the button's event
   */
  protected handleEvent(event: GameEvent): void {
    switch (event.type) {
      case MainMenuEvent.PLAY_GAME:
        this.startGame();
        break;
      case MainMenuEvent.PLAY_RECORDING:
        this.emitter.fireEvent(GameEventType.PLAY_RECORDING, {
          onEnd: () => this.sceneManager.changeToScene(MainMenu),
        });
        break;
      case MainMenuEvent.CONTROLS:
        this.showPage(this.controls);
        break;
      case MainMenuEvent.ABOUT:
        this.showPage(this.about);
        break;
      case MainMenuEvent.MENU:
        this.showPage(this.mainMenu);
        break;
      default:
        throw new Error(`MainMenu.handleEvent has no case for ${event.type}.`);
    }
  }

  /** Starts a game with a new seed, and its recording. */
  private startGame(): void {
    const seed = RandUtils.randomSeed();
    this.emitter.fireEvent(GameEventType.START_RECORDING, {
      recording: new BasicRecording(HW2Scene, { seed }),
    });
    this.sceneManager.changeToScene(HW2Scene, { seed });
  }
}
