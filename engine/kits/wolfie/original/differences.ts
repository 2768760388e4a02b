// The value classes are shared with the kit in the folder above. This bundle has a copy of its own,
// so here they are changed to what Wolfie2D does, and lose what Wolfie2D lacks.
import { StudentMistake } from "../../stage";
import { Color } from "../color";
import { Mat4x4 } from "../mat4x4";
import { MathUtils } from "../math-utils";
import { RandUtils } from "../rand-utils";
import { AABB, Circle, Shape } from "../shapes";
import { Vec2 } from "../vec2";
import { lacks } from "./lacking";

function change<Owner extends object>(owner: Owner, members: object & ThisType<Owner>): void {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

change(Vec2, { ZERO_STATIC: Vec2.ZERO });
change(Vec2.prototype, {
  // In all of these, what is no number becomes NaN, and the game goes on.
  set(x: number, y: number): Vec2 {
    this.x = +x;
    this.y = +y;
    return this;
  },
  copy(other: Vec2): Vec2 {
    return this.set(other.x, other.y);
  },
  add(other: Vec2): Vec2 {
    this.x += other.x;
    this.y += other.y;
    return this;
  },
  sub(other: Vec2): Vec2 {
    this.x -= other.x;
    this.y -= other.y;
    return this;
  },
  mult(other: Vec2): Vec2 {
    return this.set(this.x * other.x, this.y * other.y);
  },
  div(other: Vec2): Vec2 {
    if (other.x === 0 || other.y === 0)
      throw new StudentMistake(`Vec2.div cannot divide by ${other}.`);
    return this.set(this.x / other.x, this.y / other.y);
  },
  distanceSqTo(other: Vec2): number {
    return (this.x - other.x) ** 2 + (this.y - other.y) ** 2;
  },
  remainder(other: Vec2): Vec2 {
    return this.set(this.x % other.x, this.y % other.y);
  },
  setToAngle(angle: number, radius = 1): Vec2 {
    return this.set(Math.cos(angle) * radius, -Math.sin(angle) * radius);
  },
  angleToCCW(other: Vec2): number {
    const clockwise = Math.atan2(this.x * other.y - this.y * other.x, this.dot(other));
    return clockwise > 0 ? 2 * Math.PI - clockwise : -clockwise;
  },
  strictIsZero(): boolean {
    return this.x === 0 && this.y === 0;
  },
  toArray(): Float32Array {
    return new Float32Array([this.x, this.y]);
  },
});
lacks(Vec2.prototype, "Vec2", "setOnChange");

/** The side on which two boxes meet without overlapping: -1, 0 or 1 on each axis. */
function touchingSide(box: AABB, other: Shape, corners: boolean): Vec2 | null {
  const across = box.hw + other.hw - Math.abs(other.x - box.x);
  const down = box.hh + other.hh - Math.abs(other.y - box.y);
  if (Math.min(across, down) !== 0 || (!corners && across === down)) return null;
  const side = (depth: number, gap: number): number => (depth === 0 ? MathUtils.sign(gap) : 0);
  return new Vec2(side(across, other.x - box.x), side(down, other.y - box.y));
}

change(AABB.prototype, {
  /** A box at NaN overlaps every other. */
  overlaps(other: Shape): boolean {
    if (!(other instanceof AABB)) {
      throw new StudentMistake(
        "AABB.overlaps takes only an AABB. With a circle, Wolfie2D stops the game.",
      );
    }
    const { center, halfSize } = other;
    return !(
      Math.abs(center.x - this.center.x) >= halfSize.x + this.halfSize.x ||
      Math.abs(center.y - this.center.y) >= halfSize.y + this.halfSize.y
    );
  },
  overlapsAABB(other: Shape): boolean {
    return this.overlaps(other.getBoundingRect());
  },
  getBoundingCircle(): Circle {
    return new Circle(this.center.clone(), Math.max(this.hw, this.hh));
  },
  containsPointSoft(point: Vec2): boolean {
    return this.containsPoint(point) && point.x > this.left && point.y > this.top;
  },
  touchesAABB(other: Shape): Vec2 | null {
    return touchingSide(this, other, true);
  },
  touchesAABBWithoutCorners(other: Shape): Vec2 | null {
    return touchingSide(this, other, false);
  },
});
change(Circle.prototype, {
  overlaps(): never {
    throw new StudentMistake(
      "Wolfie2D does not implement Circle.overlaps: calling it stops the game.",
    );
  },
});
lacks(AABB.prototype, "AABB", "intersectSegment sweep");
lacks(Shape, "Shape", "getTimeOfCollision");

function hexOf(value: number, digits = 1): string {
  return Math.floor(value).toString(16).toUpperCase().padStart(digits, "0");
}

function shaded({ r, g, b }: Color, by: number): Color {
  return new Color(...[r, g, b].map((channel) => MathUtils.clamp(channel + by, 0, 255)));
}

change(MathUtils, {
  fromHex: (text: string): number => parseInt(text, 16),
  toHex: hexOf,
  toHexDigit: hexOf,
});
change(RandUtils, {
  randFloat: (min: number, max: number): number => RandUtils.random() * (max - min) + min,
  randHex: (min: number, max: number): string => hexOf(RandUtils.randInt(min, max)),
  /** Code may take it for the number that it spells. */
  randomSeed: (): string => String(Math.random()),
});
lacks(RandUtils, "RandUtils", "noise");

change(Color, {
  fromStringHex: (text: string): Color =>
    new Color(...(text.match(/\w\w/g) ?? []).slice(0, 3).map((pair) => parseInt(pair, 16))),
});
change(Color.prototype, {
  clone: undefined,
  lighten(): Color {
    return shaded(this, 40);
  },
  darken(): Color {
    return shaded(this, -40);
  },
  toString(): string {
    return `#${hexOf(this.r, 2)}${hexOf(this.g, 2)}${hexOf(this.b, 2)}`;
  },
  toStringRGB(): string {
    return `rgb(${this.r}, ${this.g}, ${this.b})`;
  },
  toStringRGBA(): string {
    return `rgba(${this.toArray().join(", ")})`;
  },
});

lacks(Mat4x4, "Mat4x4", "ZERO");
lacks(Mat4x4.prototype, "Mat4x4", "get set setAll identity zero mult");

export const RenderingUtils = {
  toWebGLColor: (color: Color): Float32Array => color.toWebGL(),
  toWebGLScale: (size: Vec2, world: Vec2): Float32Array =>
    new Float32Array(size.scaled(2).div(world).toArray()),
  toWebGLCoords(point: Vec2, origin: Vec2, world: Vec2): Float32Array {
    const { x, y } = origin.vecTo(point).scale(2).div(world);
    return new Float32Array([x - 1, 1 - y]);
  },
};
