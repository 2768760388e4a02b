import type { Point, Size } from "../../core/frame";
import { emptyBitmap, type Bitmap } from "../../core/png";
import { clamp } from "../color";
import { clip } from "./viewport";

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

export type PixelVisitor = (index: number, color: number, alpha: number) => void;

/** Visits the visible pixels of a stamp on a picture of size `on`, snapped to its grid. */
export function eachPixel(stamp: Stamp, placement: Placement, on: Size, visit: PixelVisitor): void {
  const { bitmap, width, height } = stamp;
  const radians = (placement.rotation * Math.PI) / 180;
  // Rounding makes quarter turns exact.
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)].map((n) => Math.round(n * 1e6) / 1e6);
  const across = Math.ceil(Math.abs(width * cos) + Math.abs(height * sin));
  const down = Math.ceil(Math.abs(width * sin) + Math.abs(height * cos));
  const left = snap(placement.centre.x - across / 2);
  const top = snap(placement.centre.y - down / 2);
  const shown = clip({ x: left, y: top, width: across, height: down }, on);
  const { data } = bitmap;

  for (let y = shown.y; y < shown.y + shown.height; y++) {
    const dy = y + 0.5 - top - down / 2;
    for (let x = shown.x; x < shown.x + shown.width; x++) {
      const dx = x + 0.5 - left - across / 2;
      const column = source((dx * cos + dy * sin) / width, bitmap.width);
      const row = source((dy * cos - dx * sin) / height, bitmap.height);
      if (!(column >= 0 && row >= 0 && column < bitmap.width && row < bitmap.height)) continue;
      const at = (row * bitmap.width + column) * 4;
      if (data[at + 3] === 0) continue;
      const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
      visit(y * on.width + x, color, (data[at + 3] / 255) * placement.alpha);
    }
  }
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
    const [left, top] = [(index % size.width) * stepX, Math.floor(index / size.width) * stepY];
    let [red, green, blue, weight, samples, strongest] = [0, 0, 0, 0, 0, 0];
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
    const alpha = strongest * clamp((coverage - 0.1) / 0.45, 0, 1);
    small.data.set([red / weight, green / weight, blue / weight, alpha], index * 4);
  }
  return small;
}
