import { Color, UIElementType, Vec2, type Label, type Scene } from "arcade-workbench/wolfie";
import { BAR_WIDTH, HW2Layers, SCREEN_SIZE } from "./constants";

const MIDDLE = 20;
const BAR_HEIGHT = 32;
const EMPTY = new Color(48, 48, 48);

/** A coloured strip that shows how much is left of something. */
export class Bar {
  readonly fill: Label;

  /**
   * Makes a full bar.
   * @param scene the scene to show it in
   * @param left the x of its left end
   * @param color its colour
   */
  constructor(
    scene: Scene,
    private readonly left: number,
    color: Color,
  ) {
    addBlock(scene, left, BAR_WIDTH, EMPTY);
    this.fill = addBlock(scene, left, BAR_WIDTH, color);
  }

  /**
   * Sets the bar's length. Anything that is not a number empties it.
   * @param share 1 for full, 0 for empty
   */
  show(share: number): void {
    const width = Number.isFinite(share) ? Math.max(0, share) * BAR_WIDTH : 0;
    this.fill.size.x = width;
    this.fill.position.x = this.left + width / 2;
  }
}

/** The strip along the top of the screen: health, air and the laser's charges. */
export default class Hud {
  readonly health: Bar;
  readonly air: Bar;
  private readonly cells: Label[];

  /**
   * Makes the HUD, with everything full.
   * @param scene the scene to show it in
   */
  constructor(scene: Scene) {
    const strip = addBlock(scene, 0, SCREEN_SIZE, new Color(0, 0, 0, 0.45));
    strip.size.y = 2 * MIDDLE;
    for (const [text, x] of Object.entries({ HP: 30, AIR: 337, LASER: 665 })) {
      const position = new Vec2(x, MIDDLE);
      scene.add.uiElement(UIElementType.LABEL, HW2Layers.UI, { position, text }).fontSize = 26;
    }
    this.health = new Bar(scene, 70, Color.GREEN);
    this.air = new Bar(scene, 388, Color.CYAN);
    this.cells = [0, 1, 2, 3].map((index) => addBlock(scene, 732 + 41 * index, 28, Color.MAGENTA));
  }

  /**
   * Lights one cell for each charge.
   * @param share the charges that are left, as a share of the most there can be
   */
  showCharges(share: number): void {
    this.cells.forEach((cell, index) => {
      cell.backgroundColor = index < share * this.cells.length ? Color.MAGENTA : EMPTY;
    });
  }
}

/**
 * Adds a plain rectangle to the strip.
 * @param scene the scene to show it in
 * @param left the x of its left side
 * @param width its width
 * @param color its colour
 * @returns the rectangle
 */
function addBlock(scene: Scene, left: number, width: number, color: Color): Label {
  const block = scene.add.uiElement(UIElementType.LABEL, HW2Layers.UI, {
    position: new Vec2(left + width / 2, MIDDLE),
    size: new Vec2(width, BAR_HEIGHT),
  });
  block.backgroundColor = color;
  return block;
}
