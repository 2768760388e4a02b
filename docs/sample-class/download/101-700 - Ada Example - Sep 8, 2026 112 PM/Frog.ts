import { image, Rect, Surface } from "arcade-workbench/pygame";
import { ROAD_WIDTH, TRAVEL_AMOUNT, type Direction } from "./given/constants";

export class Frog {
  sprites: Record<string, Surface> = {};
  direction: Direction = "forward";
  rect: Rect;
  jumpDistance: number = 0;

  constructor(x: number, y: number) {
    const names = ["forward", "backward", "left", "right"];
    for (let i = 0; i < names.length; i++) {
      this.sprites["rest-" + names[i]] = image.load("assets/frog_rest_" + names[i] + ".png");
      this.sprites["jump-" + names[i]] = image.load("assets/frog_jump_" + names[i] + ".png");
    }
    this.rect = new Rect(x, y, 48, 48);
  }

  jump(direction: Direction): void {
    this.direction = direction;
    this.jumpDistance = ROAD_WIDTH;
  }

  update(): void {
    if (this.jumpDistance > 0) {
      let across = 0;
      let down = 0;
      switch (this.direction) {
        case "forward":
          down = -1;
          break;
        case "backward":
          down = 1;
          break;
        case "left":
          across = -1;
          break;
        default:
          across = 1;
      }
      this.rect.x = this.rect.x + across * TRAVEL_AMOUNT;
      this.rect.y = this.rect.y + down * TRAVEL_AMOUNT;
      this.jumpDistance = this.jumpDistance - TRAVEL_AMOUNT;
    }
  }

  display(surface: Surface): void {
    surface.blit(this.sprites["rest-" + this.direction], this.rect);
  }
}
