import type { Point, ShaderCommand, Size, SpriteCommand } from "../../core/frame";
import { emptyBitmap, type Bitmap } from "../../core/png";
import { clamp } from "../color";
import { remember } from "./remember";
import { centreOf, clip, type Viewport } from "./viewport";

/** A bitmap and the terminal pixels that it is stretched over, before turning. */
export interface Stamp extends Size {
  bitmap: Bitmap;
}

export interface Placement {
  centre: Point;
  /** Degrees clockwise. */
  rotation: number;
  alpha: number;
}

/** A sprite may be stretched far past the screen, and then only what shows is worth visiting. */
const MAX_SOLID_PIXELS = 2 ** 16;

type PixelVisitor = (index: number, color: number, alpha: number) => void;

export function placementOf(
  command: SpriteCommand | ShaderCommand,
  { scale }: Viewport,
): Placement {
  const rotation = command.kind === "sprite" ? command.rotation : 0;
  return { centre: centreOf(command, scale), rotation, alpha: command.alpha };
}

/** Visits the visible pixels of a stamp on a picture of size `on`, snapped to its grid. */
export function eachPixel(stamp: Stamp, placement: Placement, on: Size, visit: PixelVisitor): void {
  const { width, height } = stamp;
  const { data, width: columns, height: rows } = stamp.bitmap;
  const { centre, rotation, alpha } = placement;
  const radians = (rotation * Math.PI) / 180;
  // Rounding makes quarter turns exact.
  const cos = Math.round(Math.cos(radians) * 1e6) / 1e6;
  const sin = Math.round(Math.sin(radians) * 1e6) / 1e6;
  const across = Math.ceil(Math.abs(width * cos) + Math.abs(height * sin));
  const down = Math.ceil(Math.abs(width * sin) + Math.abs(height * cos));
  const left = snap(centre.x - across / 2);
  const top = snap(centre.y - down / 2);
  const shown = clip({ x: left, y: top, width: across, height: down }, on);
  const [firstX, endX, endY] = [shown.x, shown.x + shown.width, shown.y + shown.height];
  // Most stamps, and the largest, are copied pixel for pixel.
  const isCopy = cos === 1 && sin === 0 && width === columns && height === rows;

  for (let y = shown.y; y < endY; y++) {
    const dy = y + 0.5 - top - down / 2;
    const start = y * on.width;
    for (let x = firstX; x < endX; x++) {
      const dx = x + 0.5 - left - across / 2;
      const column = isCopy ? x - left : source((dx * cos + dy * sin) / width, columns);
      const row = isCopy ? y - top : source((dy * cos - dx * sin) / height, rows);
      if (!(column >= 0 && row >= 0 && column < columns && row < rows)) continue;
      const at = ((row | 0) * columns + (column | 0)) * 4;
      const opacity = data[at + 3];
      if (opacity === 0) continue;
      const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      visit(start + x, color, opacity === 255 ? alpha : (opacity / 255) * alpha);
    }
  }
}

const solids = new WeakMap<Stamp, Int32Array | undefined>();

/** The colours of an unturned stamp, row by row, if none of it can be seen through. */
export function solidColors(stamp: Stamp): Int32Array | undefined {
  return remember(solids, stamp, () => {
    const { width, height } = stamp;
    if (width * height > MAX_SOLID_PIXELS) return undefined;
    const colors = new Int32Array(width * height).fill(-1);
    const whole = { centre: { x: width / 2, y: height / 2 }, rotation: 0, alpha: 1 };
    eachPixel(stamp, whole, stamp, (index, color, alpha) => {
      if (alpha === 1) colors[index] = color;
    });
    return colors.includes(-1) ? undefined : colors;
  });
}

/** Rounds halves the same way, whichever side of them the arithmetic landed on. */
export function snap(value: number): number {
  return Math.round(value + 1e-6);
}

/** `share` is from -0.5 to 0.5. Ties go to the middle, so that a stretch keeps its symmetry. */
function source(share: number, length: number): number {
  return Math.floor((share * (1 - 1e-9) + 0.5) * length);
}

/** A smaller copy. Colours are averaged, and edges are kept firm, since soft ones read as blobs. */
export function shrink(bitmap: Bitmap, size: Size): Bitmap {
  const small = emptyBitmap(size);
  const { data } = bitmap;
  const [stepX, stepY] = [bitmap.width / size.width, bitmap.height / size.height];
  for (let index = 0; index < size.width * size.height; index++) {
    const left = (index % size.width) * stepX;
    const top = Math.floor(index / size.width) * stepY;
    let red = 0,
      green = 0,
      blue = 0,
      weight = 0,
      samples = 0,
      strongest = 0;
    for (let y = Math.round(top); y < Math.round(top + stepY); y++) {
      for (let x = Math.round(left); x < Math.round(left + stepX); x++, samples++) {
        const at = (y * bitmap.width + x) * 4;
        const alpha = data[at + 3];
        red += data[at] * alpha;
        green += data[at + 1] * alpha;
        blue += data[at + 2] * alpha;
        weight += alpha;
        strongest = Math.max(strongest, alpha);
      }
    }
    if (weight === 0) continue;
    const coverage = weight / samples / strongest;
    small.data[index * 4] = red / weight;
    small.data[index * 4 + 1] = green / weight;
    small.data[index * 4 + 2] = blue / weight;
    small.data[index * 4 + 3] = strongest * clamp((coverage - 0.1) / 0.45, 0, 1);
  }
  return small;
}
