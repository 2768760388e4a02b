export const WIDTH = 660;
export const HEIGHT = 440;
export const STEP = 60;
