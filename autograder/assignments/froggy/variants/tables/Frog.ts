import { image, type Rect, type Surface } from "arcade-workbench/pygame";
import { ROAD_WIDTH, TRAVEL_AMOUNT, type Direction } from "./given/constants";
import { ACTIONS, SCREEN, UNIT } from "./lookup";

/** The file for each key of `sprites`. */
const FILES = ACTIONS.flatMap((action) =>
  Object.keys(UNIT).map((way) => [`${action}-${way}`, `assets/frog_${action}_${way}.png`]),
);

/** A frog that swaps its rect for a new one on every step. */
export class Frog {
  readonly sprites: Readonly<Record<string, Surface>> = Object.freeze(
    Object.fromEntries(FILES.map(([key, file]) => [key, image.load(file)])),
  );
  direction: Direction = "forward";
  rect: Rect;
  jumpDistance = 0;

  /**
   * Makes a resting frog that faces forward.
   * @param x its left edge
   * @param y its top edge
   */
  constructor(x: number, y: number) {
    this.rect = this.sprites["rest-forward"].getRect().move(x, y);
  }

  /**
   * Starts a hop, unless one is under way.
   * @param direction the way to hop
   */
  jump(direction: Direction): void {
    Object.assign(this, this.jumpDistance > 0 ? {} : { direction, jumpDistance: ROAD_WIDTH });
  }

  /** Takes one step of the hop. A resting frog's step has no length. */
  update(): void {
    const step = Math.sign(this.jumpDistance) * TRAVEL_AMOUNT;
    const [dx, dy] = UNIT[this.direction];
    this.rect = this.rect.move(dx * step, dy * step).clamp(SCREEN);
    this.jumpDistance = Math.max(0, this.jumpDistance - step);
  }

  /**
   * Draws the frog.
   * @param surface where to draw it
   */
  display(surface: Surface): void {
    const key = [ACTIONS[Math.sign(this.jumpDistance)], this.direction].join("-");
    surface.blit(this.sprites[key], [this.rect.x, this.rect.y]);
  }
}
