import type { Layer } from "arcade-workbench/wolfie";
import { SCREEN_SIZE } from "./constants";
import MenuScene from "./MenuScene";

/** The events that the main menu's buttons fire. */
export const MainMenuEvent = {
  PLAY_GAME: "PLAY_GAME",
  CONTROLS: "CONTROLS",
  ABOUT: "ABOUT",
  MENU: "MENU",
  PLAY_RECORDING: "PLAY_RECORDING",
} as const;

const CONTROLS = [
  "Arrows or WASD steer.",
  "Space or a click fires the laser.",
  "",
  "Bubbles are air: keep catching them.",
  "They rise from the bottom.",
  "Mines hurt: dodge them or shoot them.",
  "The top and the bottom are joined.",
];

const ABOUT = [
  "One small submarine, twenty seconds",
  "of air, and a sea full of mines.",
  "How long can you last?",
  "",
  "Play Recording shows your last game",
  "again, exactly as it went.",
];

/** The look of the main menu. MainMenu says what its buttons do. */
export default abstract class BaseMenu extends MenuScene {
  protected mainMenu!: Layer;
  protected controls!: Layer;
  protected about!: Layer;

  /** Loads the title. */
  override loadScene(): void {
    super.loadScene();
    this.load.image("title", "assets/title.png");
  }

  /** Lays out the three pages, and shows the first. */
  override startScene(): void {
    super.startScene();
    this.mainMenu = this.addUILayer("menu");
    this.add.sprite("title", "menu").position.set(SCREEN_SIZE / 2, 225);
    this.addButton("menu", "Play", 470, MainMenuEvent.PLAY_GAME);
    this.addButton("menu", "Controls", 552, MainMenuEvent.CONTROLS);
    this.addButton("menu", "About", 634, MainMenuEvent.ABOUT);
    this.addButton("menu", "Play Recording", 716, MainMenuEvent.PLAY_RECORDING);

    this.controls = this.addUILayer("controls");
    this.addPanel("controls", "CONTROLS", CONTROLS);
    this.addButton("controls", "Back", 716, MainMenuEvent.MENU);

    this.about = this.addUILayer("about");
    this.addPanel("about", "ABOUT", ABOUT);
    this.addButton("about", "Back", 716, MainMenuEvent.MENU);

    this.showPage(this.mainMenu);
  }

  /**
   * Shows one page and hides the others.
   * @param page the page to show
   */
  protected showPage(page: Layer): void {
    for (const layer of [this.mainMenu, this.controls, this.about]) {
      layer.setHidden(layer !== page);
    }
  }
}
