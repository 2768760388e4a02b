import type { Box, Frame, Point } from "../../core/frame";
import type { Mark } from "../../core/marks";
import { clamp } from "../color";
import { Grid } from "../grid";
import type { FramePainter } from "./frame-painter";

interface Crop {
  /** The cells to paint, which may be fewer than the smallest whole picture needs. */
  area: Box;
  marks: Mark[];
  /** Points of the game's screen. The first is in the middle, as far as the later ones stay in view. */
  focus: Point[];
}

/** The share of the area that is kept between a point and the edge. */
const MARGIN = 0.25;

/** Paints as much of a frame as fits. A smaller picture of all of it would show only blobs. */
export function paintCropped(grid: Grid, painter: FramePainter, frame: Frame, crop: Crop): void {
  const { area, marks, focus } = crop;
  const { picture, scale } = painter.viewport(area);
  const whole = new Grid(picture);
  painter.paint(whole, frame, { area: { ...picture, x: 0, y: 0 }, marks });
  const left = startOf(
    area.width,
    picture.width,
    focus.map(({ x }) => x * scale),
  );
  const top = startOf(
    area.height,
    picture.height,
    focus.map(({ y }) => (y * scale) / 2),
  );
  for (let y = 0; y < Math.min(area.height, picture.height); y++) {
    for (let x = 0; x < Math.min(area.width, picture.width); x++) {
      grid.set(area.x + x, area.y + y, whole.at(left + x, top + y));
    }
  }
}

function startOf(room: number, length: number, [first = length / 2, ...later]: number[]): number {
  const start = later.reduce(
    (from, point) => clamp(from, point - room * (1 - MARGIN), point - room * MARGIN),
    first - room / 2,
  );
  return clamp(Math.round(start), 0, length - room);
}
