// The handout's numbers and names. Everything else is the student's to choose.
import {
  BLUE_LINE,
  BLUE_POINTS,
  LIVES,
  ORANGE_POINTS,
  PINK_LINE,
  PINK_POINTS,
  SUPER_BEATS,
} from "#student/beathero/given/constants";

export { LIVES, SUPER_BEATS };
export const WIDTH = 750;
export const HEIGHT = 750;
/** Of the given arrow pictures, each way. */
export const BEAT_SIZE = 80;
export const STREAMS = 3;
/** The y of a new beat's centre, at most. */
export const LOWEST_START = 200;
export const LINGER_SECONDS = { least: 0.1, most: 0.5 };
/** How far a hit's points may be from its centre. */
export const BESIDE = 150;
/** The robot watches no longer than this. */
export const MAX_GAME_SECONDS = 300;

/** An arrow's direction after 0, 1, 2 and 3 quarter turns, which is also the name of its key. */
export const ARROWS = ["up", "right", "down", "left"] as const;
export type Arrow = (typeof ARROWS)[number];
export const QUARTER_TURN = 90;

export const ZONES = [
  { name: "orange", image: "arrow-orange", top: 0, bottom: PINK_LINE, points: ORANGE_POINTS },
  { name: "pink", image: "arrow-pink", top: PINK_LINE, bottom: BLUE_LINE, points: PINK_POINTS },
  { name: "blue", image: "arrow-blue", top: BLUE_LINE, bottom: HEIGHT, points: BLUE_POINTS },
] as const;
export type Zone = (typeof ZONES)[number];
export const KEY_PICTURE = "arrow-key";

export const OPTION_CHECK = "a-plus-option";
export const SUPER_BEAT = "super-beat";
export const SURVIVAL_KEY = "s";
export const SPEED_KEY = "f";
/** By how much the speed key changes the speed, at least. */
export const SPEED_CHANGE = 0.1;
export const TIMER_SHADES = 6;

export function zoneWith(image: string): Zone | undefined {
  return ZONES.find((zone) => zone.image === image);
}

export function zoneAt(y: number): Zone {
  return ZONES.find((zone) => y < zone.bottom) ?? ZONES[2];
}

export function isArrow(key: string): key is Arrow {
  return ARROWS.some((arrow) => arrow === key);
}

/** The arrow that is so many quarter turns clockwise from this one. */
export function turned(arrow: Arrow, quarters: number): Arrow {
  return ARROWS[(ARROWS.indexOf(arrow) + quarters) % ARROWS.length];
}
