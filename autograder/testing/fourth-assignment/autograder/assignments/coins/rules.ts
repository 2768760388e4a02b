// The handout's numbers. Checks never import from exercises/, which students edit.
export const WIDTH = 660;
export const HEIGHT = 440;
export const STEP = 60;
