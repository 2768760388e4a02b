/** The size of the screen, in pixels. (0, 0) is its top left corner. */
export const WIDTH = 960;
export const HEIGHT = 528;

/** How tall a road is. It is also the length of one hop, and the frog's width and height. */
export const ROAD_WIDTH = 48;

/** How far a hopping frog moves on each tick. */
export const TRAVEL_AMOUNT = 6;

/** "forward" is up the screen, toward smaller y. */
export type Direction = "forward" | "backward" | "left" | "right";
