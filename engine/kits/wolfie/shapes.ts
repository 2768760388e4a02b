import { StudentMistake } from "../stage";
import { Vec2 } from "./vec2";

/** What a box and a circle share. A circle's sides are those of the square around it. */
export abstract class Shape {
  abstract center: Vec2;
  /** Half the width and half the height. */
  abstract get halfSize(): Vec2;

  get x(): number {
    return this.center.x;
  }
  get y(): number {
    return this.center.y;
  }
  /** Half the width. */
  get hw(): number {
    return this.halfSize.x;
  }
  /** Half the height. */
  get hh(): number {
    return this.halfSize.y;
  }
  get left(): number {
    return this.center.x - this.halfSize.x;
  }
  get right(): number {
    return this.center.x + this.halfSize.x;
  }
  /** The smallest y, since y grows downwards. */
  get top(): number {
    return this.center.y - this.halfSize.y;
  }
  get bottom(): number {
    return this.center.y + this.halfSize.y;
  }

  /** A new box that just holds this shape. */
  getBoundingRect(): AABB {
    return new AABB(this.center.clone(), this.halfSize.clone());
  }

  /** A new circle that just holds this shape. */
  abstract getBoundingCircle(): Circle;
  /** A point on the edge counts. */
  abstract containsPoint(point: Vec2): boolean;
  abstract overlaps(other: Shape): boolean;
  abstract clone(): Shape;
}

/** An axis-aligned bounding box: a rectangle that is never turned, given by its centre. */
export class AABB extends Shape {
  center: Vec2;
  halfSize: Vec2;

  constructor(center: Vec2 = new Vec2(), halfSize: Vec2 = new Vec2()) {
    super();
    this.center = center;
    this.halfSize = halfSize;
  }

  get topLeft(): Vec2 {
    return new Vec2(this.left, this.top);
  }
  get topRight(): Vec2 {
    return new Vec2(this.right, this.top);
  }
  get bottomLeft(): Vec2 {
    return new Vec2(this.left, this.bottom);
  }
  get bottomRight(): Vec2 {
    return new Vec2(this.right, this.bottom);
  }

  getHalfSize(): Vec2 {
    return this.halfSize;
  }

  setHalfSize(halfSize: Vec2): void {
    this.halfSize = halfSize;
  }

  getBoundingCircle(): Circle {
    return new Circle(this.center.clone(), this.halfSize.mag());
  }

  containsPoint({ x, y }: Vec2): boolean {
    return x >= this.left && x <= this.right && y >= this.top && y <= this.bottom;
  }

  /** Like `containsPoint`, but a point on the edge does not count. */
  intersectPoint({ x, y }: Vec2): boolean {
    return x > this.left && x < this.right && y > this.top && y < this.bottom;
  }

  /** Whether two boxes share some area; touching is not enough. A circle counts as its square. */
  overlaps({ center, halfSize }: Shape): boolean {
    return (
      Math.abs(center.x - this.center.x) < halfSize.x + this.halfSize.x &&
      Math.abs(center.y - this.center.y) < halfSize.y + this.halfSize.y
    );
  }

  /** Like `overlaps`, but touching is enough. */
  touchesAABB(other: Shape): boolean {
    return (
      Math.abs(other.x - this.x) <= other.hw + this.hw &&
      Math.abs(other.y - this.y) <= other.hh + this.hh
    );
  }

  overlapArea(other: Shape): number {
    const width = Math.min(this.right, other.right) - Math.max(this.left, other.left);
    const height = Math.min(this.bottom, other.bottom) - Math.max(this.top, other.top);
    return Math.max(0, width) * Math.max(0, height);
  }

  clone(): AABB {
    return this.getBoundingRect();
  }

  override toString(): string {
    return `AABB(center ${this.center}, halfSize ${this.halfSize})`;
  }
}

export class Circle extends Shape {
  center: Vec2;
  radius: number;

  constructor(center: Vec2 = new Vec2(), radius: number = 0) {
    super();
    this.center = center;
    this.radius = radius;
  }

  /** The radius. */
  get r(): number {
    return this.radius;
  }
  set r(radius: number) {
    this.radius = radius;
  }

  get halfSize(): Vec2 {
    return new Vec2(this.radius, this.radius);
  }

  getBoundingCircle(): Circle {
    return this.clone();
  }

  containsPoint(point: Vec2): boolean {
    return this.center.distanceSqTo(point) <= this.radius * this.radius;
  }

  /** Whether two circles share some area. It does not take a box. */
  overlaps(other: Shape): boolean {
    if (other instanceof Circle) return this.center.distanceTo(other.center) < this.r + other.r;
    throw new StudentMistake(
      "Circle.overlaps takes only a Circle. The kit has no test for a circle and a box.",
    );
  }

  clone(): Circle {
    return new Circle(this.center.clone(), this.radius);
  }

  override toString(): string {
    return `Circle(center ${this.center}, radius ${this.radius})`;
  }
}
