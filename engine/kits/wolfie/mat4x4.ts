import type { Vec2 } from "./vec2";

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** A 4 by 4 matrix, column by column. Each of its setters replaces the whole matrix. */
export class Mat4x4 {
  private values = IDENTITY;

  static get IDENTITY(): Mat4x4 {
    return new Mat4x4();
  }

  /** The product, from left to right, as a new matrix. */
  static MULT(...matrices: Mat4x4[]): Mat4x4 {
    const product = new Mat4x4();
    for (const { values } of matrices) {
      product.values = product.values === IDENTITY ? values : multiply(product.values, values);
    }
    return product;
  }

  translate(by: Vec2 | ArrayLike<number>): this {
    const [x, y] = pairOf(by);
    return this.identityWith({ 12: x, 13: y });
  }

  scale(by: Vec2 | ArrayLike<number> | number): this {
    const [x, y] = typeof by === "number" ? [by, by] : pairOf(by);
    return this.identityWith({ 0: x, 5: y });
  }

  /** Radians, anticlockwise. */
  rotate(angle: number): this {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return this.identityWith({ 0: cos, 1: sin, 4: -sin, 5: cos });
  }

  toArray(): Float32Array {
    const numbers = new Float32Array(16);
    numbers.set(this.values);
    return numbers;
  }

  private identityWith(changes: Record<number, number>): this {
    this.values = Object.assign(IDENTITY.slice(), changes);
    return this;
  }
}

/** Every shaded quad costs two of these on every tick, so it makes no calls. */
function multiply(left: number[], right: number[]): number[] {
  const product: number[] = [];
  for (let at = 0; at < 16; at++) {
    const row = at & 3;
    const column = at - row;
    product[at] =
      left[row] * right[column] +
      left[row + 4] * right[column + 1] +
      left[row + 8] * right[column + 2] +
      left[row + 12] * right[column + 3];
  }
  return product;
}

function pairOf(value: Vec2 | ArrayLike<number>): number[] {
  return "x" in value ? [value.x, value.y] : [value[0], value[1]];
}
