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

    this.vehicles = [0, 1, 2, 3].map((place) => new Vehicle(sprite, place * 240, y));
  }

  update(): void {
    this.vehicles.forEach((car) => car.update(this.speed));
  }
}
