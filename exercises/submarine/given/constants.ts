/** The screen is square. */
export const SCREEN_SIZE = 900;

export const HW2Controls = {
  MOVE_UP: "MOVE_UP",
  MOVE_DOWN: "MOVE_DOWN",
  MOVE_LEFT: "MOVE_LEFT",
  MOVE_RIGHT: "MOVE_RIGHT",
  FIRE: "FIRE",
} as const;

export const HW2Layers = {
  BACKGROUND: "BACKGROUND",
  PRIMARY: "PRIMARY",
  UI: "UI",
} as const;

/** The keys that the two pairs of shaders are loaded under. */
export const HW2Shaders = {
  BUBBLE: "BUBBLE",
  LASER: "LASER",
} as const;
