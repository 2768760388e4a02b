import { image, Rect, Surface } from "arcade-workbench/pygame";
import { ROAD_WIDTH, TRAVEL_AMOUNT, type Direction } from "./given/constants";

export class Frog {
  sprites: Record<string, Surface> = {};
  direction: Direction = "forward";
  rect: Rect;
  jumpDistance: number = 0;

  constructor(x: number, y: number) {
    const ways = ["forward", "backward", "left", "right"];
    for (let i = 0; i < ways.length; i++) {
      this.sprites["rest-" + ways[i]] = image.load("assets/frog_rest_" + ways[i] + ".png");
      this.sprites["jump-" + ways[i]] = image.load("assets/frog_jump_" + ways[i] + ".png");
    }
    this.rect = new Rect(x, y, 48, 48);
  }

  jump(direction: Direction): void {
    this.direction = direction;
    this.jumpDistance = ROAD_WIDTH;
  }

  update(): void {
    if (this.jumpDistance > 0) {
      let sideways = 0;
      let vertical = 0;
      switch (this.direction) {
        case "forward":
          vertical = -1;
          break;
        case "backward":
          vertical = 1;
          break;
        case "left":
          sideways = -1;
          break;
        default:
          sideways = 1;
      }
      this.rect.x = this.rect.x + sideways * TRAVEL_AMOUNT;
      this.rect.y = this.rect.y + vertical * TRAVEL_AMOUNT;
      this.jumpDistance = this.jumpDistance - TRAVEL_AMOUNT;
    }
  }

  display(surface: Surface): void {
    surface.blit(this.sprites["rest-" + this.direction], this.rect);
  }
}
