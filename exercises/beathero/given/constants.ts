// The numbers of README.md. Import them if you like.

/** The y at which each zone begins. Orange begins at the top. */
export const PINK_LINE = 250;
export const BLUE_LINE = 500;

/** What a hit scores in each zone. */
export const ORANGE_POINTS = 1;
export const PINK_POINTS = 2;
export const BLUE_POINTS = 3;

/** For the A+ options: the misses that end survival mode, and the Super-Beats in a game. */
export const LIVES = 3;
export const SUPER_BEATS = 3;
