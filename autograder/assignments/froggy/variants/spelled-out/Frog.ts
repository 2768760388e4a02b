import { image, Rect, Surface } from "arcade-workbench/pygame";
import { HEIGHT, ROAD_WIDTH, TRAVEL_AMOUNT, WIDTH, type Direction } from "./given/constants";

// Part 1 of README.md says what each method must do.
export class Frog {
  sprites: Record<string, Surface> = {};
  direction: Direction = "forward";
  rect: Rect = new Rect(0, 0, 0, 0);
  jumpDistance: number = 0;

  /**
   * Makes a new frog and loads its pictures.
   * @param x where the left side of the frog starts
   * @param y where the top of the frog starts
   */
  constructor(x: number, y: number) {
    this.sprites["rest-forward"] = image.load("assets/frog_rest_forward.png");
    this.sprites["rest-backward"] = image.load("assets/frog_rest_backward.png");
    this.sprites["rest-left"] = image.load("assets/frog_rest_left.png");
    this.sprites["rest-right"] = image.load("assets/frog_rest_right.png");
    this.sprites["jump-forward"] = image.load("assets/frog_jump_forward.png");
    this.sprites["jump-backward"] = image.load("assets/frog_jump_backward.png");
    this.sprites["jump-left"] = image.load("assets/frog_jump_left.png");
    this.sprites["jump-right"] = image.load("assets/frog_jump_right.png");

    const width = this.sprites["rest-forward"].getWidth();
    const height = this.sprites["rest-forward"].getHeight();
    this.rect = new Rect(x, y, width, height);
    this.direction = "forward";
    this.jumpDistance = 0;
  }

  /**
   * Starts a hop if the frog is not already hopping.
   * @param direction which way to hop
   */
  jump(direction: Direction): void {
    if (this.jumpDistance === 0) {
      this.direction = direction;
      this.jumpDistance = ROAD_WIDTH;
    }
  }

  /**
   * Moves the frog a little bit if it is hopping.
   */
  update(): void {
    if (this.jumpDistance > 0) {
      if (this.direction === "forward") {
        this.rect.y = this.rect.y - TRAVEL_AMOUNT;
      } else if (this.direction === "backward") {
        this.rect.y = this.rect.y + TRAVEL_AMOUNT;
      } else if (this.direction === "left") {
        this.rect.x = this.rect.x - TRAVEL_AMOUNT;
      } else if (this.direction === "right") {
        this.rect.x = this.rect.x + TRAVEL_AMOUNT;
      }
      this.jumpDistance = this.jumpDistance - TRAVEL_AMOUNT;

      // don't let the frog go off the screen
      if (this.rect.x < 0) {
        this.rect.x = 0;
      }
      if (this.rect.x + this.rect.width > WIDTH) {
        this.rect.x = WIDTH - this.rect.width;
      }
      if (this.rect.y < 0) {
        this.rect.y = 0;
      }
      if (this.rect.y + this.rect.height > HEIGHT) {
        this.rect.y = HEIGHT - this.rect.height;
      }
    }
  }

  /**
   * Draws the frog.
   * @param surface the screen to draw on
   */
  display(surface: Surface): void {
    if (this.jumpDistance > 0) {
      if (this.direction === "forward") {
        surface.blit(this.sprites["jump-forward"], this.rect);
      } else if (this.direction === "backward") {
        surface.blit(this.sprites["jump-backward"], this.rect);
      } else if (this.direction === "left") {
        surface.blit(this.sprites["jump-left"], this.rect);
      } else {
        surface.blit(this.sprites["jump-right"], this.rect);
      }
    } else {
      if (this.direction === "forward") {
        surface.blit(this.sprites["rest-forward"], this.rect);
      } else if (this.direction === "backward") {
        surface.blit(this.sprites["rest-backward"], this.rect);
      } else if (this.direction === "left") {
        surface.blit(this.sprites["rest-left"], this.rect);
      } else {
        surface.blit(this.sprites["rest-right"], this.rect);
      }
    }
  }
}
