import { Color, UIElementType, Vec2, type GameEvent, type Label } from "arcade-workbench/wolfie";
import { HW2Layers, SCREEN_SIZE } from "./constants";
import SeaScene from "./SeaScene";

const PANEL_COLOR = new Color(0, 0, 95, 0.85);
/** One row of a small terminal. */
const LINE_HEIGHT = 41;

/** A screen of text and buttons over the sea. */
export default abstract class MenuScene extends SeaScene {
  /**
   * Reacts to a button.
   * @param event the button's event
   */
  protected abstract handleEvent(event: GameEvent): void;

  /** Lays out the sea. */
  override startScene(): void {
    this.addLayer(HW2Layers.BACKGROUND, 0);
    this.initBackground();
  }

  /**
   * Scrolls the sea and passes on the buttons' events.
   * @param deltaT the seconds since the last tick
   */
  override updateScene(deltaT: number): void {
    this.moveBackgrounds(deltaT / 3);
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }
  }

  /**
   * Adds a panel with a heading and some lines of text.
   * @param layer the layer to put it on
   * @param heading its heading
   * @param lines at most eight lines, of at most 40 characters
   */
  protected addPanel(layer: string, heading: string, lines: string[]): void {
    const label = (text: string, y: number): Label =>
      this.add.uiElement(UIElementType.LABEL, layer, {
        position: new Vec2(SCREEN_SIZE / 2, y),
        text,
      });
    const panel = label("", 368);
    panel.size.set(860, 490);
    panel.backgroundColor = PANEL_COLOR;
    const title = label(heading, 184);
    title.fontSize = 56;
    title.textColor = new Color(255, 215, 0);
    const top = 430 - LINE_HEIGHT * Math.floor(lines.length / 2);
    lines.forEach((line, index) => label(line, top + LINE_HEIGHT * index));
  }

  /**
   * Adds a button, and subscribes this scene to its event.
   * @param layer the layer to put it on
   * @param text what it says
   * @param y the y of its middle
   * @param eventType the event that it fires
   */
  protected addButton(layer: string, text: string, y: number, eventType: string): void {
    const button = this.add.uiElement(UIElementType.BUTTON, layer, {
      position: new Vec2(SCREEN_SIZE / 2, y),
      size: new Vec2(450, 50),
      text,
    });
    button.backgroundColor = PANEL_COLOR;
    button.onClickEventId = eventType;
    button.onClick = () => this.playSound("click");
    this.receiver.subscribe(eventType);
  }
}
