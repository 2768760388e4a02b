import {
  changeImage,
  createElement,
  drawElement,
  drawTextOnScreen,
  getPosition,
  getRotationAngle,
  HEIGHT,
  moveByOffset,
  playSoundClip,
  rotateBy,
  type GameElement,
} from "arcade-workbench/simplegame";

/** The arrow keys, each with the turn that makes a picture point its way. */
export const ANGLES = new Map<string, number>([
  ["left", 270],
  ["up", 0],
  ["down", 180],
  ["right", 90],
]);

const STREAMS = [400, 540, 680];
const START_Y = -60;
const LINGER_MS = 110;
const ZONE_HEIGHT = 250;
const PICTURES = ["arrow-orange", "arrow-pink", "arrow-blue"];

/** Pixels a tick in the orange, pink and blue zones. */
export type Speeds = [number, number, number];

/**
 * Picks one item at random.
 * @param items the items to pick from
 * @returns one of them
 */
function pick<T>(items: T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

/** One arrow, from above the screen until it disappears. */
export class Beat {
  private state: "falling" | "hit" | "miss" | "gone" = "falling";
  private zone = 0;
  private element: GameElement;

  /**
   * Makes a beat above a random stream.
   * @param speeds its speed in each zone
   */
  constructor(private readonly speeds: Speeds) {
    this.element = this.makeArrow([pick(STREAMS), START_Y]);
  }

  /**
   * Tells whether the beat can still be played.
   * @returns true until it is hit or missed
   */
  get falling(): boolean {
    return this.state === "falling";
  }

  /**
   * Tells whether the beat has finished lingering.
   * @returns true once it can be forgotten
   */
  get gone(): boolean {
    return this.state === "gone";
  }

  /**
   * Finds the edge that zones and the floor go by.
   * @returns the y of the beat's bottom
   */
  get bottom(): number {
    return getPosition(this.element, "bottom");
  }

  /**
   * Tells whether the beat has come all the way down.
   * @returns true at the floor
   */
  get landed(): boolean {
    return this.bottom >= HEIGHT;
  }

  /**
   * Tells what the beat is worth.
   * @returns the points of its zone
   */
  get points(): number {
    return this.zone + 1;
  }

  /**
   * Compares a key with the way that the beat points.
   * @param key the name of an arrow key
   * @returns whether they match
   */
  matches(key: string): boolean {
    return ANGLES.get(key) === getRotationAngle(this.element);
  }

  /** Moves the beat down, and replaces its element when it enters a zone. */
  fall(): void {
    moveByOffset(this.element, [0, this.speeds[this.zone]]);
    if (this.zone < PICTURES.length - 1 && this.bottom >= (this.zone + 1) * ZONE_HEIGHT) {
      this.zone += 1;
      this.element = this.makeArrow(getPosition(this.element, "center"));
    }
  }

  /**
   * Stops the beat, which lingers and then goes.
   * @param result how it ended, which is also the name of its picture
   */
  stop(result: "hit" | "miss"): void {
    this.state = result;
    changeImage(this.element, result);
    rotateBy(this.element, -getRotationAngle(this.element));
    playSoundClip(result === "hit" ? "hit2" : "miss2");
    setTimeout(() => {
      this.state = "gone";
    }, LINGER_MS);
  }

  /** Draws the beat, with its points if it was hit. */
  draw(): void {
    drawElement(this.element);
    if (this.state === "hit") {
      const [x, y] = getPosition(this.element, "center");
      drawTextOnScreen(`+${this.points}`, [x - 70, Math.max(y, 20)], {
        color: "gold",
        fontSize: 32,
      });
    }
  }

  /**
   * Makes an arrow in the colour of the beat's zone, pointing a random way.
   * @param center where to put it
   * @returns the new element
   */
  private makeArrow(center: [number, number]): GameElement {
    const arrow = createElement(PICTURES[this.zone], center);
    rotateBy(arrow, pick([...ANGLES.values()]));
    return arrow;
  }
}
