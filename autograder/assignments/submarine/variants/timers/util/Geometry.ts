import { Vec2, type AABB } from "arcade-workbench/wolfie";

/**
 * Finds the point of a box that is nearest to a given point.
 * @param box the box
 * @param point the point, inside the box or outside it
 * @returns a new vector
 */
export function closestPoint(box: AABB, point: Vec2): Vec2 {
  const offset = point.clone().sub(box.center);
  const half = box.getHalfSize();
  const x = Math.max(-half.x, Math.min(half.x, offset.x));
  const y = Math.max(-half.y, Math.min(half.y, offset.y));
  return new Vec2(x, y).add(box.center);
}

/**
 * Works out the size of the screen with its padding.
 * @param halfSize half the screen's width and height
 * @param padding the padding's width on each side
 * @returns a new vector
 */
export function paddedSize(halfSize: Vec2, padding: Vec2): Vec2 {
  return halfSize.clone().add(padding).scale(2);
}
