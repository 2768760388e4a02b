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
      case MainMenuEvent.PLAY_GAME: {
        const init = { dive: RandUtils.randomSeed() };
        const recording = new BasicRecording(HW2Scene, init);
        this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });
        this.emitter.fireEvent(GameEventType.CHANGE_SCENE, { scene: HW2Scene, init });
        break;
      }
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
}
