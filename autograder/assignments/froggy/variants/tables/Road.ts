import type { Surface } from "arcade-workbench/pygame";
import { WIDTH } from "./given/constants";
import { Vehicle } from "./given/Vehicle";
import { atProgress, between, progress } from "./lookup";

/** A lane of traffic, with one signed formula for both headings. */
export class Road {
  vehicles: readonly Vehicle[];
  readonly speed: number;
  readonly spriteWidth: number;

  /**
   * Lines up four vehicles.
   * @param y their top edge
   * @param speed pixels per tick, positive to the right
   * @param sprite their picture
   */
  constructor(y: number, speed: number, sprite: Surface) {
    this.speed = speed;
    this.spriteWidth = sprite.getWidth();
    const fronts = [1, 2, 3].reduce((list, i) => [...list, this.behind(list[i - 1])], [WIDTH]);
    this.vehicles = Object.freeze(
      fronts.map((front) => {
        const { x } = atProgress(sprite.getRect(), Math.sign(speed), front);
        return new Vehicle(sprite, x, y);
      }),
    );
  }

  /**
   * Picks a place a random gap behind a vehicle.
   * @param front the progress of the vehicle ahead
   * @returns the progress of the vehicle behind
   */
  behind(front: number): number {
    return front - this.spriteWidth - between(this.spriteWidth, 3 * this.spriteWidth);
  }

  /** Moves the traffic, and sends whatever has left the screen to the back. */
  update(): void {
    const sign = Math.sign(this.speed);
    for (const vehicle of this.vehicles) vehicle.rect = vehicle.rect.move(this.speed, 0);
    while (progress(this.vehicles[0].rect, sign) - this.spriteWidth >= WIDTH) {
      const [first, ...rest] = this.vehicles;
      const wanted = this.behind(progress(rest[rest.length - 1].rect, sign));
      first.rect = atProgress(first.rect, sign, Math.min(wanted, 0));
      this.vehicles = Object.freeze([...rest, first]);
    }
  }
}
