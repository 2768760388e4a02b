import {
  changeImage,
  createElement,
  drawElement,
  drawTextOnScreen,
  getPosition,
  getRotationAngle,
  HEIGHT,
  moveByOffset,
  rotateBy,
  WIDTH,
  type GameElement,
  type Position,
} from "arcade-workbench/simplegame";

/** The arrow keys, in the order of a clockwise turn. */
export const DIRECTIONS = ["up", "right", "down", "left"];

/** A zone: its picture, its speed, and the edge of a beat that must cross its line. */
type Zone = [picture: string, speed: number, edge: "top" | "bottom", line: number];

const ZONES: Zone[] = [
  ["arrow-orange", 1.1, "bottom", 0],
  ["arrow-pink", 5, "top", 250],
  ["arrow-blue", 11.9, "bottom", 500],
];
const STREAMS = [110, 290, 520];
const LINGER_TICKS = 28;

/**
 * Picks a whole number at random.
 * @param count how many there are to pick from
 * @returns a number from 0 up to but not including count
 */
export function randomBelow(count: number): number {
  return Math.floor(Math.random() * count);
}

/** One arrow, from its first appearance until it has lingered. */
export class Beat {
  readonly isSuper: boolean;
  private readonly element: GameElement;
  private zone = 0;
  private state: "falling" | "hit" | "miss" = "falling";
  private stoppedTicks = 0;

  /**
   * Makes a beat that peeps over the top of a random stream.
   * @param isSuper whether it is a Super-Beat
   */
  constructor(isSuper: boolean) {
    this.isSuper = isSuper;
    this.element = createElement("arrow-orange", [STREAMS[randomBelow(STREAMS.length)], -30]);
    this.enter(0);
  }

  /**
   * Tells how far down the beat is.
   * @returns the y of its centre
   */
  get y(): number {
    return getPosition(this.element, "center")[1];
  }

  /**
   * Tells whether the beat can still be played.
   * @returns true until it is hit or missed
   */
  get falling(): boolean {
    return this.state === "falling";
  }

  /**
   * Tells whether the beat has lingered long enough.
   * @returns true once it should disappear
   */
  get gone(): boolean {
    return this.stoppedTicks >= LINGER_TICKS;
  }

  /**
   * Tells which way the beat points.
   * @returns the name of the key that hits it
   */
  get direction(): string {
    return DIRECTIONS[getRotationAngle(this.element) / 90];
  }

  /**
   * Tells what the beat is worth.
   * @returns the points of its zone
   */
  get points(): number {
    return this.zone + 1;
  }

  /**
   * Takes on a zone's looks, and turns at random.
   * @param zone the index of the zone
   */
  private enter(zone: number): void {
    this.zone = zone;
    changeImage(this.element, this.isSuper ? "super-beat" : ZONES[zone][0]);
    rotateBy(this.element, 90 * randomBelow(4));
  }

  /** Falls, or lingers, for one tick. */
  advance(): void {
    if (!this.falling) {
      this.stoppedTicks += 1;
      return;
    }
    moveByOffset(this.element, [0, ZONES[this.zone][1]]);
    const next = ZONES.at(this.zone + 1);
    if (next && getPosition(this.element, next[2]) >= next[3]) {
      this.enter(this.zone + 1);
    }
  }

  /**
   * Stops the beat.
   * @param result what became of it, which is also its new picture
   */
  stop(result: "hit" | "miss"): void {
    this.state = result;
    changeImage(this.element, result);
  }

  /**
   * Works out where the points go: off a corner, toward the middle of the screen.
   * @returns the centre of the text
   */
  private labelPosition(): Position {
    const [x, y] = getPosition(this.element, "center");
    const drift = this.stoppedTicks / 2;
    return [x + (x < WIDTH / 2 ? 90 : -90), y + (y < HEIGHT / 2 ? 90 + drift : -90 - drift)];
  }

  /** Draws the beat, with its points if it was hit. */
  draw(): void {
    drawElement(this.element);
    if (this.state === "hit") {
      drawTextOnScreen(`+${this.points}`, this.labelPosition(), { fontSize: 34, color: "gold" });
    }
  }
}
