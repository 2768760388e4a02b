/** The size of the screen, in pixels. (0, 0) is its top left corner. */
export const WIDTH = 750;
export const HEIGHT = 750;

export const BASKET_WIDTH = 120;
/** How far down the screen the basket's middle is. */
export const BASKET_Y = 690;

/** How far one key press moves the basket. */
export const STEP = 75;

/** In pixels a tick. There are 60 ticks in a second. */
export const FALL_SPEED = 6;
