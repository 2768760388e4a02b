import type { Box, Point, Size } from "../../core/frame";

/** What tiny pictures are drawn for: 80 columns and 22 rows, with two pixels in each cell. */
const SMALLEST: Size = { width: 80, height: 44 };
/** Other zooms would put the pixels of tiny pictures between the terminal's. */
const ZOOM_STEP = 0.5;
/** Below this many pixels the thickness is rounded, not the edges, so that like bars look alike. */
const THIN = 2.5;

/** Where a game's screen lies on a terminal. */
export interface Viewport {
  /** The cells of the picture. */
  picture: Box;
  /** The cells that text may use: the picture and its margins. */
  area: Box;
  /** Terminal pixels for one of the game's. */
  scale: number;
  /** 1 at 80x24. */
  zoom: number;
}

/** The cells that a game's picture takes at a zoom. */
export function pictureSize(game: Size, zoom: number): Size {
  const scale = scaleAt(game, zoom);
  return {
    width: Math.round(game.width * scale),
    height: Math.ceil(Math.round(game.height * scale) / 2),
  };
}

/** The largest crisp picture that fits, in the middle of `area`. Its zoom is never below 1. */
export function fitViewport(game: Size, area: Box, mostZoom = Infinity): Viewport {
  const fits = ({ width, height }: Size): boolean => width <= area.width && height <= area.height;
  let zoom = 1;
  while (zoom < mostZoom && fits(pictureSize(game, zoom + ZOOM_STEP))) zoom += ZOOM_STEP;
  const size = pictureSize(game, zoom);
  const x = area.x + Math.floor((area.width - size.width) / 2);
  const y = area.y + Math.floor((area.height - size.height) / 2);
  return { picture: { x, y, ...size }, area, scale: scaleAt(game, zoom), zoom };
}

function scaleAt(game: Size, zoom: number): number {
  return zoom * Math.min(SMALLEST.width / game.width, SMALLEST.height / game.height);
}

/** A box of the game's in whole pixels of the picture. A thin one keeps a pixel. */
export function toPixels(box: Box, scale: number): Box {
  const [x, width] = span(box.x * scale, box.width * scale);
  const [y, height] = span(box.y * scale, box.height * scale);
  return { x, y, width, height };
}

function span(start: number, length: number): [start: number, length: number] {
  const [from, to] = [Math.min(start, start + length), Math.max(start, start + length)];
  if (length === 0 || to - from >= THIN)
    return [Math.round(from), Math.round(to) - Math.round(from)];
  const whole = Math.max(1, Math.round(to - from));
  return [Math.round((from + to - whole) / 2), whole];
}

/** The first of `rows` rows that are centred on a height in pixels. A tie goes to the upper row. */
export function topRow(middle: number, rows: number): number {
  return Math.ceil((middle - rows + 1) / 2 - 1e-6) - 1;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function centreOf({ x, y, width, height }: Box, scale = 1): Point {
  return { x: (x + width / 2) * scale, y: (y + height / 2) * scale };
}

/** The part of `box` that lies on a picture of this size. */
export function clip(box: Box, size: Size): Box {
  const [x, y] = [Math.max(0, box.x), Math.max(0, box.y)];
  const width = Math.max(0, Math.min(size.width, box.x + box.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(size.height, box.y + box.height) - y) };
}

/** Whether a box is scenery as large as the screen, or nearly. */
export function isBackdrop(box: Size, screen: Size): boolean {
  return box.width >= screen.width * 0.9 && box.height >= screen.height * 0.9;
}
