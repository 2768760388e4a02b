import { choice, randint, Surface } from "arcade-workbench/pygame";
import { WIDTH } from "./given/constants";
import { Vehicle } from "./given/Vehicle";

enum Heading {
  Left,
  Right,
}

/** A lane of traffic, kept in a ring. It recycles first, looking one tick ahead, and then moves. */
export class Road {
  readonly #ring: Vehicle[] = [];
  #head = 0;

  /**
   * Lines up four vehicles.
   * @param y their top edge
   * @param speed pixels per tick, positive to the right
   * @param sprite their picture
   */
  constructor(
    private readonly y: number,
    public speed: number,
    private readonly sprite: Surface,
  ) {
    let x = this.#heading === Heading.Right ? WIDTH - this.spriteWidth : 0;
    while (this.#ring.push(new Vehicle(this.sprite, x, this.y)) < 4) x = this.#behind(x);
  }

  /**
   * Lists the vehicles.
   * @returns a new array of them, the front one first
   */
  get vehicles(): Vehicle[] {
    return [...this.#ring.slice(this.#head), ...this.#ring.slice(0, this.#head)];
  }

  /**
   * Replaces the vehicles.
   * @param line the new ones, the front one first
   */
  set vehicles(line: Vehicle[]) {
    this.#ring.splice(0, this.#ring.length, ...line);
    this.#head = 0;
  }

  /**
   * Measures the shared picture.
   * @returns the width of every vehicle
   */
  get spriteWidth(): number {
    return this.sprite.getWidth();
  }

  /**
   * Reads the heading off the speed.
   * @returns the way the traffic drives
   */
  get #heading(): Heading {
    return this.speed > 0 ? Heading.Right : Heading.Left;
  }

  /** Recycles what is about to leave the screen, and then moves everything. */
  update = (): void => {
    while (this.#isLeaving(this.#ring[this.#head])) this.#recycle();
    this.#ring.forEach((vehicle) => vehicle.update(this.speed));
  };

  /**
   * Looks one tick ahead. Touching the edge does not count as having left.
   * @param vehicle the front vehicle
   * @returns whether this tick's move takes it clear of the screen
   */
  #isLeaving = (vehicle: Vehicle): boolean => {
    const next = vehicle.rect.move(this.speed, 0);
    return this.#heading === Heading.Right ? next.left > WIDTH : next.right < 0;
  };

  /**
   * Picks a place one, two or three whole widths behind a vehicle.
   * @param x the left edge of the vehicle ahead
   * @returns the left edge of the vehicle behind
   */
  #behind(x: number): number {
    const distance = (1 + choice([1, 2, 3])) * this.spriteWidth;
    return this.#heading === Heading.Right ? x - distance : x + distance;
  }

  /** Makes the front vehicle the last, placed so that it is out of view after this tick's move. */
  #recycle(): void {
    const line = this.vehicles;
    const { rect } = line[0];
    rect.x = this.#behind(line[line.length - 1].rect.x) + this.speed;
    if (this.#heading === Heading.Right && rect.right > 0) {
      rect.right = -randint(0, 3 * this.spriteWidth);
    } else if (this.#heading === Heading.Left && rect.left < WIDTH) {
      rect.left = WIDTH + randint(0, 3 * this.spriteWidth);
    }
    rect.x -= this.speed;
    this.#head = (this.#head + 1) % this.#ring.length;
  }
}
