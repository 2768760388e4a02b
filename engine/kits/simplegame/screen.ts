/** The width of the screen, in pixels. */
export const WIDTH: number = 750;

/** The height of the screen, in pixels. */
export const HEIGHT: number = 750;

/** A point on the screen. [0, 0] is the top left corner, and y grows downwards. */
export type Position = readonly [x: number, y: number];
