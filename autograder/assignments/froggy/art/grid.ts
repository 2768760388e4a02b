/** Screen pixels to one pixel of the art. */
export const ART_PIXEL = 3;

/** Art pixels to one tile. */
export const TILE = 16;

export const SHADOW = [16, 0.35] as const;
