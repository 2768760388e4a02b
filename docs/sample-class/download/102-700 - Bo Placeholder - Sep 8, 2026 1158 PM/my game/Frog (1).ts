import { image, Rect, Surface } from "arcade-workbench/pygame";
import { ROAD_WIDTH, type Direction } from "./given/constants";

const MOVES = { forward: [0, -1], backward: [0, 1], left: [-1, 0], right: [1, 0] };

export class Frog {
  sprites: Record<string, Surface> = {};
  direction: Direction = "forward";
  rect: Rect = new Rect(0, 0, 48, 48);
  jumpDistance: number = 0;

  constructor(x: number, y: number) {
    Object.keys(MOVES).forEach((way) => {
      ["rest", "jump"].forEach((pose) => {
        this.sprites[[pose, way].join("-")] = image.load(`assets/frog_${pose}_${way}.png`);
      });
    });
    [this.rect.x, this.rect.y] = [x, y];
  }

  jump(direction: Direction): void {
    [this.direction, this.jumpDistance] = [direction, ROAD_WIDTH];
  }

  update(): void {
    const [dx, dy] = MOVES[this.direction];
    this.rect.x += dx * this.jumpDistance;
    this.rect.y += dy * this.jumpDistance;
    this.jumpDistance = 0;
  }

  display(surface: Surface): void {
    surface.blit(this.sprites["rest-forward"], this.rect);
  }
}
