import { image, Rect, Surface } from "arcade-workbench/pygame";
import { HEIGHT, ROAD_WIDTH, TRAVEL_AMOUNT, WIDTH, type Direction } from "./given/constants";

// Part 1 of README.md says what each method must do.
export class Frog {
  sprites: Record<string, Surface> = {};
  direction: Direction = "forward";
  rect: Rect = new Rect(0, 0, 0, 0);
  jumpDistance: number = 0;

  constructor(x: number, y: number) {
    // TODO: load the eight pictures into this.sprites.
    this.rect = new Rect(x, y, 48, 48);
  }

  jump(direction: Direction): void {
    this.direction = direction;
    this.jumpDistance = ROAD_WIDTH;
  }

  update(): void {
    // TODO: during a hop, move one step and stay on the screen.
  }

  display(surface: Surface): void {
    // TODO: draw the picture that matches what the frog is doing.
  }
}
