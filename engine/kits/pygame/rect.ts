import { describeWith, inspect, StudentMistake } from "../stage";
import { catchMisspellings } from "./misspelling";
import { requirePosition, type Position } from "./position";
import { clampedStart, half, overlaps, rounded, truncated } from "./whole-pixels";

/**
 * An upright rectangle, in whole pixels. As in pygame, a fraction is rounded when you assign it,
 * and cut off when you pass it to the constructor or a method.
 */
export class Rect {
  #x: number;
  #y: number;
  #width: number;
  #height: number;

  constructor(x: number, y: number, width: number, height: number) {
    this.#x = truncated(x, "A Rect's x");
    this.#y = truncated(y, "A Rect's y");
    this.#width = truncated(width, "A Rect's width");
    this.#height = truncated(height, "A Rect's height");
  }

  /** The left edge. x grows to the right. */
  get x(): number {
    return this.#x;
  }
  set x(value: number) {
    this.#x = rounded(value, "x");
  }

  /** The top edge. y grows downward. */
  get y(): number {
    return this.#y;
  }
  set y(value: number) {
    this.#y = rounded(value, "y");
  }

  /** The size from left to right. */
  get width(): number {
    return this.#width;
  }
  set width(value: number) {
    this.#width = rounded(value, "width");
  }

  /** The size from top to bottom. */
  get height(): number {
    return this.#height;
  }
  set height(value: number) {
    this.#height = rounded(value, "height");
  }

  /** The left edge: the same as `x`. */
  get left(): number {
    return this.#x;
  }
  set left(value: number) {
    this.#x = rounded(value, "left");
  }

  /** The right edge: `x + width`. Setting it moves the rect. */
  get right(): number {
    return this.#x + this.#width;
  }
  set right(value: number) {
    this.#x = rounded(value, "right") - this.#width;
  }

  /** The top edge: the same as `y`. */
  get top(): number {
    return this.#y;
  }
  set top(value: number) {
    this.#y = rounded(value, "top");
  }

  /** The bottom edge: `y + height`. Setting it moves the rect. */
  get bottom(): number {
    return this.#y + this.#height;
  }
  set bottom(value: number) {
    this.#y = rounded(value, "bottom") - this.#height;
  }

  /** Halfway between left and right. Setting it moves the rect. */
  get centerX(): number {
    return this.#x + half(this.#width);
  }
  set centerX(value: number) {
    this.#x = rounded(value, "centerX") - half(this.#width);
  }

  /** Halfway between top and bottom. Setting it moves the rect. */
  get centerY(): number {
    return this.#y + half(this.#height);
  }
  set centerY(value: number) {
    this.#y = rounded(value, "centerY") - half(this.#height);
  }

  /** The middle, as `[x, y]`. Setting it moves the rect. */
  get center(): Position {
    return [this.centerX, this.centerY];
  }
  set center(value: Position) {
    [this.centerX, this.centerY] = requirePosition(value, "A Rect's center");
  }

  /** The top left corner, as `[x, y]`. Setting it moves the rect. */
  get topLeft(): Position {
    return [this.x, this.y];
  }
  set topLeft(value: Position) {
    [this.x, this.y] = requirePosition(value, "A Rect's topLeft");
  }

  /** The top right corner, as `[x, y]`. Setting it moves the rect. */
  get topRight(): Position {
    return [this.right, this.top];
  }
  set topRight(value: Position) {
    [this.right, this.top] = requirePosition(value, "A Rect's topRight");
  }

  /** The bottom left corner, as `[x, y]`. Setting it moves the rect. */
  get bottomLeft(): Position {
    return [this.left, this.bottom];
  }
  set bottomLeft(value: Position) {
    [this.left, this.bottom] = requirePosition(value, "A Rect's bottomLeft");
  }

  /** The bottom right corner, as `[x, y]`. Setting it moves the rect. */
  get bottomRight(): Position {
    return [this.right, this.bottom];
  }
  set bottomRight(value: Position) {
    [this.right, this.bottom] = requirePosition(value, "A Rect's bottomRight");
  }

  /** The middle of the top edge, as `[x, y]`. Setting it moves the rect. */
  get midTop(): Position {
    return [this.centerX, this.top];
  }
  set midTop(value: Position) {
    [this.centerX, this.top] = requirePosition(value, "A Rect's midTop");
  }

  /** The middle of the bottom edge, as `[x, y]`. Setting it moves the rect. */
  get midBottom(): Position {
    return [this.centerX, this.bottom];
  }
  set midBottom(value: Position) {
    [this.centerX, this.bottom] = requirePosition(value, "A Rect's midBottom");
  }

  /** The middle of the left edge, as `[x, y]`. Setting it moves the rect. */
  get midLeft(): Position {
    return [this.left, this.centerY];
  }
  set midLeft(value: Position) {
    [this.left, this.centerY] = requirePosition(value, "A Rect's midLeft");
  }

  /** The middle of the right edge, as `[x, y]`. Setting it moves the rect. */
  get midRight(): Position {
    return [this.right, this.centerY];
  }
  set midRight(value: Position) {
    [this.right, this.centerY] = requirePosition(value, "A Rect's midRight");
  }

  /** Makes a new rect with the same place and size. */
  copy(): Rect {
    return new Rect(this.#x, this.#y, this.#width, this.#height);
  }

  /** Makes a new rect that is `dx` to the right and `dy` down. This one stays where it is. */
  move(dx: number, dy: number): Rect {
    const moved = this.copy();
    moved.moveIp(dx, dy);
    return moved;
  }

  /** Moves this rect `dx` to the right and `dy` down. "Ip" is short for "in place". */
  moveIp(dx: number, dy: number): void {
    // Every vehicle comes here on every tick, and a whole number needs no call.
    this.#x += (dx | 0) === dx ? dx : truncated(dx, "The distance to move in x");
    this.#y += (dy | 0) === dy ? dy : truncated(dy, "The distance to move in y");
  }

  /** Makes a new rect that is moved just enough to be inside `area`. This one stays where it is. */
  clamp(area: Rect): Rect {
    const clamped = this.copy();
    clamped.clampIp(area);
    return clamped;
  }

  /** Moves this rect just enough to be inside `area`. "Ip" is short for "in place". */
  clampIp(area: Rect): void {
    requireRect(area, "The area to clamp to");
    this.#x = clampedStart(this.#x, this.#width, area.#x, area.#width);
    this.#y = clampedStart(this.#y, this.#height, area.#y, area.#height);
  }

  /** Makes a new rect with the same middle, `dx` wider and `dy` taller. Negative numbers shrink. */
  inflate(dx: number, dy: number): Rect {
    const wider = truncated(dx, "The change of width");
    const taller = truncated(dy, "The change of height");
    const [x, y] = [this.#x - half(wider), this.#y - half(taller)];
    return new Rect(x, y, this.#width + wider, this.#height + taller);
  }

  /** Whether the two rects overlap. Sharing only an edge is not overlapping. */
  collideRect(other: Rect): boolean {
    requireRect(other, "The thing to collide with");
    return (
      overlaps(this.#y, this.#height, other.#y, other.#height) &&
      overlaps(this.#x, this.#width, other.#x, other.#width)
    );
  }

  /** Whether all of `other` is inside this rect. */
  contains(other: Rect): boolean {
    requireRect(other, "The thing to look for");
    const inX = this.#x <= other.#x && other.right <= this.right;
    return inX && this.#y <= other.#y && other.bottom <= this.bottom;
  }

  toString(): string {
    return `Rect(${this.#x}, ${this.#y}, ${this.#width}, ${this.#height})`;
  }
}

catchMisspellings(Rect, {
  renamed: { w: ["width"], h: ["height"], size: ["width", "height"] },
  lacking: (
    "inflateip scaleby scalebyip moveto update clip clipline union unionip unionall unionallip " +
    "fit normalize collidepoint collidelist collidelistall collideobjects collideobjectsall " +
    "collidedict collidedictall"
  ).split(" "),
});

export function requireRect(value: unknown, what: string): void {
  if (value instanceof Rect) return;
  throw new StudentMistake(`${what} must be a Rect, but it was given ${inspect(value, 1)}.`);
}

describeWith((thing) => {
  if (!(thing instanceof Rect)) return undefined;
  const { x, y, width, height } = thing;
  return ["Rect", { x, y, width, height }];
});
