// The handout's numbers. The checks keep their own copy, since they may not import student code.
export const WIDTH = 960;
export const HEIGHT = 528;
export const ROAD_WIDTH = 48;
export const TRAVEL_AMOUNT = 6;
export const TICKS_PER_HOP = ROAD_WIDTH / TRAVEL_AMOUNT;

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
