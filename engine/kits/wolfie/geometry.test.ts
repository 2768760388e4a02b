import { expect } from "chai";
import fc from "fast-check";
import { Mat4x4 } from "./mat4x4";
import { MathUtils } from "./math-utils";
import { AABB, Circle } from "./shapes";
import { Vec2 } from "./vec2";

const whole = (low, high) => fc.integer({ min: low, max: high });
const vector = (low = -12, high = 12) =>
  fc.tuple(whole(low, high), whole(low, high)).map(([x, y]) => new Vec2(x, y));
const box = fc.tuple(vector(), vector(1, 8)).map(([center, half]) => new AABB(center, half));
const holds = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 200 });

/** The middles of the unit squares that a box with whole sides covers. */
function cellsOf({ left, right, top, bottom }: AABB) {
  const cells = [];
  for (let x = left; x < right; x++) {
    for (let y = top; y < bottom; y++) cells.push(new Vec2(x + 0.5, y + 0.5));
  }
  return cells;
}

describe("Wolfie geometry", () => {
  it("changes a vector in place with add, sub, mult, scale and copy, and never its argument", () =>
    holds(vector(), vector(), (one, other) => {
      const [{ x, y }, before] = [one, other.toArray()];
      const outcomes = {
        add: [x + other.x, y + other.y],
        sub: [x - other.x, y - other.y],
        mult: [x * other.x, y * other.y],
        copy: before,
      };
      for (const [method, outcome] of Object.entries(outcomes)) {
        const changed = one.clone();
        expect(changed[method](other)).to.equal(changed);
        expect(changed.toArray()).to.eql(outcome);
      }
      expect(one.clone().scale(2, 3).toArray()).to.eql([2 * x, 3 * y]);
      expect(other.toArray()).to.eql(before);
    }));

  it("leaves a vector alone in the methods that return a new one", () =>
    holds(vector(), vector(), (one, other) => {
      const before = one.toArray();
      expect(one.vecTo(other).add(one).equals(other)).to.equal(true);
      expect(one.dirTo(other).scale(one.distanceTo(other)).add(one).equals(other)).to.equal(true);
      expect(one.scaled(3).mag()).to.be.closeTo(3 * one.mag(), 1e-9);
      expect(one.normalized().mag()).to.be.closeTo(one.isZero() ? 0 : 1, 1e-9);
      expect(Vec2.lerp(one, other, 1).equals(other)).to.equal(true);
      expect(one.toArray()).to.eql(before);
    }));

  it("hands out a fresh ZERO and UP each time", () => {
    Vec2.ZERO.add(Vec2.UP.scale(5));
    expect([Vec2.ZERO.toArray(), Vec2.UP.toArray()]).to.eql([
      [0, 0],
      [0, -1],
    ]);
  });

  it("catches a bad number or a missing vector at the call that passes it", () => {
    expect(() => new Vec2().set(1, NaN)).to.throw("The y in Vec2.set(x, y) must be a number");
    expect(() => new Vec2().add(64)).to.throw("Vec2.add needs a Vec2, but it was given 64.");
  });

  it("overlaps two boxes just when they share area, so that touching is not enough", () =>
    holds(box, box, (one, other) => {
      const shared = cellsOf(one).filter((cell) => other.containsPoint(cell)).length;
      expect(one.overlapArea(other)).to.equal(shared);
      expect([one.overlaps(other), other.overlaps(one)]).to.eql([shared > 0, shared > 0]);
    }));

  it("counts a box's corners as contained, but not as intersecting", () =>
    holds(box, (one) => {
      for (const corner of [one.topLeft, one.topRight, one.bottomLeft, one.bottomRight]) {
        expect([one.containsPoint(corner), one.intersectPoint(corner)]).to.eql([true, false]);
      }
      expect(one.touchesAABB(new AABB(one.bottomRight.inc(1), new Vec2(1, 1)))).to.equal(true);
    }));

  it("keeps a circle inside its bounding box, which a box takes it for", () =>
    holds(vector(), whole(1, 9), vector(), box, (center, radius, point, other) => {
      const circle = new Circle(center, radius);
      const square = circle.getBoundingRect();
      const distance = Math.hypot(point.x - center.x, point.y - center.y);
      expect(circle.containsPoint(point)).to.equal(distance <= radius + 1e-9);
      expect([square.left, square.bottom]).to.eql([center.x - radius, center.y + radius]);
      expect(other.overlaps(circle)).to.equal(other.overlaps(square));
    }));

  it("does not give away the test of a circle against a box", () => {
    expect(() => new Circle().overlaps(new AABB())).to.throw("takes only a Circle");
  });

  it("clamps to the nearest number in the range, and maps a range onto another and back", () =>
    holds(whole(-50, 50), whole(-20, 20), whole(1, 20), (value, low, length) => {
      const high = low + length;
      expect(MathUtils.clamp(value, low, high)).to.equal(Math.min(high, Math.max(low, value)));
      const share = MathUtils.changeRange(value, low, high, 1, 0);
      expect(MathUtils.lerp(high, low, share)).to.be.closeTo(value, 1e-9);
    }));

  it("multiplies matrices so that the last one acts first", () => {
    const product = Mat4x4.MULT(new Mat4x4().scale(2), new Mat4x4().translate(new Vec2(3, 4)));
    expect([...product.toArray()]).to.eql([2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, 6, 8, 0, 1]);
  });
});
