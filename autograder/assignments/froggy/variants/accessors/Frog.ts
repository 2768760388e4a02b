import { image, Rect, Surface } from "arcade-workbench/pygame";
import { HEIGHT, ROAD_WIDTH, TRAVEL_AMOUNT, WIDTH, type Direction } from "./given/constants";

enum Phase {
  Resting = "rest",
  Airborne = "jump",
}

/** A frog as a two-state machine, which picks its picture whenever its state changes. */
export class Frog {
  readonly #sprites: Record<string, Surface> = {};
  #phase = Phase.Resting;
  #direction: Direction = "forward";
  #remaining = 0;
  #rect: Rect;
  #picture: Surface;

  /**
   * Makes a resting frog that faces forward.
   * @param startX its left edge
   * @param startY its top edge
   */
  constructor(
    readonly startX: number,
    readonly startY: number,
  ) {
    for (const phase of Object.values(Phase)) {
      for (const way of ["left", "right", "backward", "forward"]) {
        this.#sprites[`${phase}-${way}`] = image.load(`assets/frog_${phase}_${way}.png`);
      }
    }
    this.#picture = this.#sprites["rest-forward"];
    this.#rect = new Rect(startX, startY, this.#picture.getWidth(), this.#picture.getHeight());
  }

  /**
   * Gives the eight pictures.
   * @returns them, by action and direction
   */
  get sprites(): Record<string, Surface> {
    return this.#sprites;
  }

  /**
   * Says where the frog is.
   * @returns its box
   */
  get rect(): Rect {
    return this.#rect;
  }

  /**
   * Puts the frog somewhere else.
   * @param box its new box
   */
  set rect(box: Rect) {
    this.#rect = box;
  }

  /**
   * Says which way the frog faces.
   * @returns the direction
   */
  get direction(): Direction {
    return this.#direction;
  }

  /**
   * Turns the frog.
   * @param way the way to face
   */
  set direction(way: Direction) {
    this.#direction = way;
    this.#choosePicture();
  }

  /**
   * Says how much of the hop is left.
   * @returns the distance in pixels
   */
  get jumpDistance(): number {
    return this.#remaining;
  }

  /**
   * Changes how much of the hop is left, taking off or landing to match.
   * @param pixels the distance left
   */
  set jumpDistance(pixels: number) {
    this.#remaining = Math.max(0, pixels);
    this.#phase = pixels > 0 ? Phase.Airborne : Phase.Resting;
    this.#choosePicture();
  }

  /**
   * Starts a hop, unless one is under way.
   * @param direction the way to hop
   */
  jump = (direction: Direction): void => {
    if (this.#phase === Phase.Airborne) return;
    this.direction = direction;
    this.jumpDistance = ROAD_WIDTH;
  };

  /** Takes one step of the hop, which also chooses the next picture. */
  update = (): void => {
    if (this.#phase === Phase.Resting) return;
    this.jumpDistance -= TRAVEL_AMOUNT;
    const box = this.#rect;
    switch (this.#direction) {
      case "forward":
        box.top = Math.max(0, box.top - TRAVEL_AMOUNT);
        break;
      case "backward":
        box.bottom = Math.min(HEIGHT, box.bottom + TRAVEL_AMOUNT);
        break;
      case "left":
        box.left = Math.max(0, box.left - TRAVEL_AMOUNT);
        break;
      case "right":
        box.right = Math.min(WIDTH, box.right + TRAVEL_AMOUNT);
        break;
    }
  };

  /**
   * Draws the picture that was last chosen.
   * @param surface where to draw it
   */
  display = (surface: Surface): void => {
    surface.blit(this.#picture, this.#rect);
  };

  /** Matches the picture to the phase and the direction. */
  #choosePicture(): void {
    this.#picture = this.#sprites[`${this.#phase}-${this.#direction}`];
  }
}
