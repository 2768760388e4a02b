// The numbers and tables that define the game.

export type Zone = readonly [top: number, picture: string, speed: number, points: number];

export const ZONES: readonly Zone[] = [
  [0, "arrow-orange", 1.5, 1],
  [250, "arrow-pink", 3.25, 2],
  [500, "arrow-blue", 6.5, 3],
];

export const STREAM_XS = [80, 250, 420];
export const GAME_SECONDS = 90;
export const BEAT_SECONDS = 0.75;
export const LINGER_SECONDS = 0.4;
export const BANNER_SECONDS = 2.5;
export const SUPER_BEATS = 3;

/** One turn for each direction, so that all four are equally likely. */
export const SPINS = [-90, -540, 450, 720];

export const KEY_AT_ANGLE = new Map([
  [0, "up"],
  [90, "right"],
  [180, "down"],
  [270, "left"],
]);
