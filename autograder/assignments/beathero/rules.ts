// The handout's numbers and names. Everything else is the student's to choose.
export const WIDTH = 750;
export const HEIGHT = 750;
export const SHORTEST_GAME_SECONDS = 10;
export const LONGEST_GAME_SECONDS = 120;
/** In pixels a tick. */
export const [SLOWEST, FASTEST] = [1, 12];

/** An arrow's direction after 0, 1, 2 and 3 quarter turns, which is also the name of its key. */
export const ARROWS = ["up", "right", "down", "left"] as const;
export type Arrow = (typeof ARROWS)[number];

export const ZONES = [
  { name: "orange", image: "arrow-orange", top: 0, bottom: 250, points: 1 },
  { name: "pink", image: "arrow-pink", top: 250, bottom: 500, points: 2 },
  { name: "blue", image: "arrow-blue", top: 500, bottom: HEIGHT, points: 3 },
] as const;
export type Zone = (typeof ZONES)[number];

export const SUPER_BEAT = "super-beat";
export const SUPER_BEATS = 3;
export const SURVIVAL_KEY = "s";
export const SPEED_KEY = "f";

export const OPTION_CHECK = "a-plus-option";

export function zoneWith(image: string): Zone | undefined {
  return ZONES.find((zone) => zone.image === image);
}

export function zoneAt(y: number): Zone {
  return ZONES.find((zone) => y < zone.bottom) ?? ZONES[2];
}

/** The arrow that is so many quarter turns clockwise from this one. */
export function turned(arrow: Arrow, quarters: number): Arrow {
  return ARROWS[(ARROWS.indexOf(arrow) + quarters) % ARROWS.length];
}
