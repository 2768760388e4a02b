import { randint, Surface } from "arcade-workbench/pygame";
import { WIDTH } from "./given/constants";
import { Vehicle } from "./given/Vehicle";

// Part 2 of README.md says what each method must do.
export class Road {
  vehicles: Vehicle[] = [];
  speed: number;
  spriteWidth: number;

  constructor(y: number, speed: number, sprite: Surface) {
    this.speed = speed;
    this.spriteWidth = sprite.getWidth();

    // TODO: line up four vehicles in this.vehicles, the front one first.
  }

  update(): void {
    // TODO: move every vehicle.
    // TODO: once the front vehicle has left the screen, send it to the back of the line.
  }
}
