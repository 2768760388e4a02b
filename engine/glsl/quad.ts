import type { Box, Size } from "../core/frame";

export const POSITION_ATTRIBUTE = "a_Position";
export const TRANSFORM_UNIFORM = "u_Transform";

/** Two anticlockwise triangles, as indices of the corners. */
export const QUAD_INDICES: readonly number[] = [0, 2, 1, 1, 2, 3];

function longSide({ width, height }: Size): number {
  return Math.max(Math.abs(width), Math.abs(height)) || 1;
}

/**
 * `a_Position` at the top left, top right, bottom left and bottom right corners, as four vec4s.
 * The long side spans -0.5 to 0.5, the short side is in proportion, and y points up.
 */
export function quadCorners(size: Size): number[] {
  const [x, y] = [size.width, size.height].map((side) => side / longSide(size) / 2);
  return [-x, y, 0, 1, x, y, 0, 1, -x, -y, 0, 1, x, -y, 0, 1];
}

/** `u_Transform`, column by column: it puts the corners on `box`, in the clip space of `screen`. */
export function quadTransform(box: Box, screen: Size): number[] {
  const [perX, perY] = [2 / screen.width, 2 / screen.height];
  // prettier-ignore
  return [
    longSide(box) * perX, 0, 0, 0,
    0, longSide(box) * perY, 0, 0,
    0, 0, 1, 0,
    (box.x + box.width / 2) * perX - 1, 1 - (box.y + box.height / 2) * perY, 0, 1,
  ];
}
