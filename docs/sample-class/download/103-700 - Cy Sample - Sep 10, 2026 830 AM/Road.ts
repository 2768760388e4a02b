import { randint, Surface } from "arcade-workbench/pygame";
import { WIDTH } from "./given/constants";
import { Vehicle } from "./given/Vehicle";

export class Road {
  vehicles: Vehicle[] = [];
  speed: number;
  spriteWidth: number;

  constructor(y: number, speed: number, sprite: Surface) {
    this.speed = speed;
    this.spriteWidth = sprite.getWidth();

    while (this.vehicles.length < 4) {
      const car = new Vehicle(sprite, randint(0, WIDTH), y);
    }
  }

  update(): void {
    // TODO
  }
}
