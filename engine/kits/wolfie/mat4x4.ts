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
    for (const { values: right } of matrices) {
      const left = product.values;
      product.values = IDENTITY.map((_, at) => {
        const [row, column] = [at % 4, at - (at % 4)];
        return [0, 1, 2, 3].reduce((sum, k) => sum + left[4 * k + row] * right[column + k], 0);
      });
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
    return new Float32Array(this.values);
  }

  private identityWith(changes: Record<number, number>): this {
    this.values = Object.assign([...IDENTITY], changes);
    return this;
  }
}

function pairOf(value: Vec2 | ArrayLike<number>): number[] {
  return "x" in value ? [value.x, value.y] : [value[0], value[1]];
}
