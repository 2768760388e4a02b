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

    let x = speed > 0 ? WIDTH - this.spriteWidth : 0;
    for (let i = 0; i < 4; i++) {
      this.vehicles.push(new Vehicle(sprite, x, y));
      const space = randint(this.spriteWidth, this.spriteWidth * 3);
      x = speed > 0 ? x - space : x + space;
    }
  }

  update(): void {
    for (let i = 0; i < this.vehicles.length; i++) {
      this.vehicles[i].update(this.speed);
      if (this.vehicles[i].rect.x > WIDTH) {
        this.vehicles[i].rect.x = 0;
      }
    }
  }
}
