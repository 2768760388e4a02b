import { HEIGHT, ROAD_WIDTH, TRAVEL_AMOUNT, WIDTH } from "#student/froggy/given/constants";

export { HEIGHT, ROAD_WIDTH, TRAVEL_AMOUNT, WIDTH };
export const TICKS_PER_HOP = Math.ceil(ROAD_WIDTH / TRAVEL_AMOUNT);

export const DIRECTIONS = ["forward", "backward", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEP: Record<Direction, { x: number; y: number }> = {
  forward: { x: 0, y: -1 },
  backward: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const SPRITE_KEYS = ["rest", "jump"].flatMap((action) =>
  DIRECTIONS.map((direction) => `${action}-${direction}`),
);

export function frogPicture(key: string): string {
  return `frog_${key.replace("-", "_")}`;
}
