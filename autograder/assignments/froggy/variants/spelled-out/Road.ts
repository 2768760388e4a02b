import { randint, Surface } from "arcade-workbench/pygame";
import { WIDTH } from "./given/constants";
import { Vehicle } from "./given/Vehicle";

// Part 2 of README.md says what each method must do.
export class Road {
  vehicles: Vehicle[] = [];
  speed: number;
  spriteWidth: number;

  /**
   * Makes a road with four vehicles on it.
   * @param y the top of the road
   * @param speed how fast the vehicles go (negative is left)
   * @param sprite the picture for the vehicles
   */
  constructor(y: number, speed: number, sprite: Surface) {
    this.speed = speed;
    this.spriteWidth = sprite.getWidth();

    if (speed > 0) {
      // going right
      let x = WIDTH - this.spriteWidth;
      for (let i = 0; i < 4; i++) {
        this.vehicles.push(new Vehicle(sprite, x, y));
        const gap = randint(1, 3) * this.spriteWidth;
        x = x - gap - this.spriteWidth;
      }
    } else {
      // going left
      let x = 0;
      for (let i = 0; i < 4; i++) {
        this.vehicles.push(new Vehicle(sprite, x, y));
        const gap = randint(1, 3) * this.spriteWidth;
        x = x + this.spriteWidth + gap;
      }
    }
  }

  /**
   * Moves the vehicles and sends the front one to the back when it is gone.
   */
  update(): void {
    for (let i = 0; i < this.vehicles.length; i++) {
      this.vehicles[i].update(this.speed);
    }

    const first = this.vehicles[0];
    const last = this.vehicles[this.vehicles.length - 1];

    if (this.speed > 0) {
      if (first.rect.x > WIDTH) {
        this.vehicles.shift();
        const gap = randint(1, 3) * this.spriteWidth;
        let newX = last.rect.x - gap - this.spriteWidth;
        if (newX + this.spriteWidth > 0) {
          newX = 0 - this.spriteWidth;
        }
        first.rect.x = newX;
        this.vehicles.push(first);
      }
    } else {
      if (first.rect.x + this.spriteWidth < 0) {
        this.vehicles.shift();
        const gap = randint(1, 3) * this.spriteWidth;
        let newX = last.rect.x + this.spriteWidth + gap;
        if (newX < WIDTH) {
          newX = WIDTH;
        }
        first.rect.x = newX;
        this.vehicles.push(first);
      }
    }
  }
}
