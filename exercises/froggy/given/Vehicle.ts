import { Rect, Surface } from "arcade-workbench/pygame";

/** A car, van, truck or bus. */
export class Vehicle {
  sprite: Surface;
  rect: Rect;

  /**
   * Makes a vehicle as large as its picture.
   * @param sprite its picture
   * @param x its left edge, whichever way it faces
   * @param y its top edge
   */
  constructor(sprite: Surface, x: number, y: number) {
    if (!(sprite instanceof Surface)) {
      throw new Error("A Vehicle's picture comes first: new Vehicle(sprite, x, y).");
    }
    this.sprite = sprite;
    this.rect = sprite.getRect();
    this.rect.x = x;
    this.rect.y = y;
  }

  /**
   * Drives on for one tick.
   * @param speed how many pixels to move: right if positive, left if negative
   */
  update(speed: number): void {
    this.rect.moveIp(speed, 0);
  }

  /**
   * Draws the vehicle.
   * @param surface the screen
   */
  display(surface: Surface): void {
    surface.blit(this.sprite, this.rect);
  }
}
