import type { Vec2 } from "./vec2";

/** Small sums that games keep needing. */
export const MathUtils = {
  /** The number from `min` to `max` that is nearest to `value`. */
  clamp(value: number, min: number, max: number): number {
    return value < min ? min : value > max ? max : value;
  },

  clamp01(value: number): number {
    return MathUtils.clamp(value, 0, 1);
  },

  clampLow(value: number, min: number): number {
    return value < min ? min : value;
  },

  clampLow0(value: number): number {
    return MathUtils.clampLow(value, 0);
  },

  /** Shortens `vector`, in place, if it is longer than `length`. */
  clampMagnitude(vector: Vec2, length: number): Vec2 {
    return vector.mag() > length ? vector.scaleTo(length) : vector;
  },

  /** The number that lies in the new range where `value` lies in the old one. */
  changeRange(value: number, min: number, max: number, newMin: number, newMax: number): number {
    return MathUtils.lerp(newMin, newMax, MathUtils.invLerp(min, max, value));
  },

  /** The number that is the share `t` of the way from `from` to `to`. */
  lerp(from: number, to: number, t: number): number {
    return from + t * (to - from);
  },

  /** The share of the way from `from` to `to` at which `value` lies. */
  invLerp(from: number, to: number, value: number): number {
    return (value - from) / (to - from);
  },

  /** Whether `value` lies between `low` and `high`. The ends count unless `exclusive`. */
  between(low: number, high: number, value: number, exclusive: boolean = false): boolean {
    return exclusive ? low < value && value < high : low <= value && value <= high;
  },

  /** -1 for a negative number, and 1 for any other, 0 included. */
  sign(value: number): number {
    return value < 0 ? -1 : 1;
  },

  floorToPlace(value: number, places: number): number {
    return Math.floor(value * 10 ** places) / 10 ** places;
  },
};
