import { describeWith, inspect, requireNumber, StudentMistake } from "../stage";

/** A point or a direction. y grows downwards. Most methods change the vector and return it. */
export class Vec2 {
  // Only declared: real fields would each be set twice, in a call of their own.
  declare x: number;
  declare y: number;

  /** Each part is 0 if left out. */
  constructor(x?: number, y?: number) {
    // A default in the parameter list would cost the sandbox more, for every vector.
    this.x = x === undefined ? 0 : x;
    this.y = y === undefined ? 0 : y;
  }

  // Each of these is a new vector every time, so changing one does no harm.
  static get ZERO(): Vec2 {
    return new Vec2(0, 0);
  }
  static get UP(): Vec2 {
    return new Vec2(0, -1);
  }
  static get DOWN(): Vec2 {
    return new Vec2(0, 1);
  }
  static get LEFT(): Vec2 {
    return new Vec2(-1, 0);
  }
  static get RIGHT(): Vec2 {
    return new Vec2(1, 0);
  }
  static get INF(): Vec2 {
    return new Vec2(Infinity, Infinity);
  }

  /** A new vector, the share `t` of the way from `from` to `to`. */
  static lerp(from: Vec2, to: Vec2, t: number): Vec2 {
    return from.vecTo(to).scale(t).add(from);
  }

  /** Changes this vector to (x, y). */
  set(x: number, y: number): this {
    if (typeof x !== "number" || x !== x) requireNumber(x, "The x in Vec2.set(x, y)");
    if (typeof y !== "number" || y !== y) requireNumber(y, "The y in Vec2.set(x, y)");
    this.x = x;
    this.y = y;
    return this;
  }

  /** Changes this vector to equal `other`. */
  copy(other: Vec2): this {
    if (other?.x === undefined) throw notAVector("copy", other);
    return this.set(other.x, other.y);
  }

  /** Changes this vector to (0, 0). */
  zero(): this {
    return this.set(0, 0);
  }

  /** Changes this vector by adding `other`. */
  add(other: Vec2): this {
    if (other?.x === undefined) throw notAVector("add", other);
    this.x += other.x;
    this.y += other.y;
    return this;
  }

  /** Changes this vector by subtracting `other`. */
  sub(other: Vec2): this {
    if (other?.x === undefined) throw notAVector("sub", other);
    this.x -= other.x;
    this.y -= other.y;
    return this;
  }

  /** Changes this vector by adding a number to each part. */
  inc(x: number, y: number = x): this {
    return this.set(this.x + x, this.y + y);
  }

  /** Changes this vector by multiplying it part by part with `other`. */
  mult(other: Vec2): this {
    if (other?.x === undefined) throw notAVector("mult", other);
    return this.scale(other.x, other.y);
  }

  /** Changes this vector by dividing it part by part by `other`. */
  div(other: Vec2): this {
    if (other?.x === undefined) throw notAVector("div", other);
    if (other.x === 0 || other.y === 0)
      throw new StudentMistake(`Vec2.div cannot divide by ${other}.`);
    return this.set(this.x / other.x, this.y / other.y);
  }

  /** Changes this vector by multiplying it. `scaled` leaves it alone. */
  scale(factor: number, yFactor: number = factor): this {
    this.x *= factor;
    this.y *= yFactor;
    return this;
  }

  /** Changes this vector's length to 1, unless it is (0, 0). */
  normalize(): this {
    const length = this.mag();
    return length === 0 ? this : this.set(this.x / length, this.y / length);
  }

  /** Changes this vector's length. */
  scaleTo(length: number): this {
    return this.normalize().scale(length);
  }

  /** Changes this vector by turning it, in radians. */
  rotateCCW(angle: number): this {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return this.set(this.x * cos - this.y * sin, this.x * sin + this.y * cos);
  }

  /** A new vector that equals this one. */
  clone(): Vec2 {
    return new Vec2(this.x, this.y);
  }

  /** A new vector: this one multiplied. */
  scaled(factor: number, yFactor: number = factor): Vec2 {
    return new Vec2(this.x * factor, this.y * yFactor);
  }

  /** A new vector of length 1 that points the same way. */
  normalized(): Vec2 {
    return this.clone().normalize();
  }

  /** A new vector that leads from this point to `other`. */
  vecTo(other: Vec2): Vec2 {
    return new Vec2(other.x - this.x, other.y - this.y);
  }

  /** A new vector of length 1 that points from this point to `other`. */
  dirTo(other: Vec2): Vec2 {
    return this.vecTo(other).normalize();
  }

  mag(): number {
    return Math.sqrt(this.magSq());
  }

  magSq(): number {
    return this.x * this.x + this.y * this.y;
  }

  distanceTo(other: Vec2): number {
    return Math.sqrt(this.distanceSqTo(other));
  }

  distanceSqTo(other: Vec2): number {
    if (other?.x === undefined) throw notAVector("distanceTo", other);
    return (this.x - other.x) ** 2 + (this.y - other.y) ** 2;
  }

  dot(other: Vec2): number {
    return this.x * other.x + this.y * other.y;
  }

  /** Whether the two are equal but for rounding. */
  equals(other: Vec2): boolean {
    return Math.abs(this.x - other.x) < 1e-7 && Math.abs(this.y - other.y) < 1e-7;
  }

  strictEquals(other: Vec2): boolean {
    return this.x === other.x && this.y === other.y;
  }

  isZero(): boolean {
    return this.equals(Vec2.ZERO);
  }

  toArray(): [x: number, y: number] {
    return [this.x, this.y];
  }

  toFixed(digits: number = 1): string {
    return `(${Number(this.x).toFixed(digits)}, ${Number(this.y).toFixed(digits)})`;
  }

  toString(): string {
    return this.toFixed();
  }
}

function notAVector(method: string, value: unknown): StudentMistake {
  return new StudentMistake(`Vec2.${method} needs a Vec2, but it was given ${inspect(value, 1)}.`);
}

describeWith((thing) => (thing instanceof Vec2 ? ["Vec2", { x: thing.x, y: thing.y }] : undefined));
