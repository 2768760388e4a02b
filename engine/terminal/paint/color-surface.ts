import type { Box, Point, RectCommand, SpriteCommand, TextCommand } from "../../core/frame";
import type { Mark } from "../../core/marks";
import { BLACK, blend, contrast, READABLE_CONTRAST, standOut } from "../color";
import { cellOf, LOWER_HALF, type Cell, type Grid, type Style } from "../grid";
import type { Pictures } from "./pictures";
import { eachPixel, placementOf, snap, solidColors, type Placement, type Stamp } from "./stamp";
import { MARK_COLORS, type Surface } from "./surface";
import { clip, contains, toPixels, type Viewport } from "./viewport";

const HIT_BOX_COLOR = 0xff00ff;
const HIT_BOX_ALPHA = 0.45;
/** Fading text stays legible until it is gone. */
const FAINTEST_TEXT = 0.4;
const HASH_BITS = 12;
const GOLDEN_RATIO = 0x9e3779b1 | 0;

/** Two pixels in each cell: the lower is a half block, and the upper is its background. */
export class ColorSurface implements Surface {
  private readonly bounds: Box;
  private readonly pixels: Int32Array;

  constructor(
    private readonly viewport: Viewport,
    private readonly pictures: Pictures,
  ) {
    const { width, height } = viewport.picture;
    this.bounds = { x: 0, y: 0, width, height: height * 2 };
    this.pixels = new Int32Array(width * height * 2);
  }

  rect(command: RectCommand): void {
    this.tint(toPixels(command, this.viewport.scale), command.color, command.alpha);
  }

  sprite(command: SpriteCommand): void {
    const { pictures, viewport } = this;
    const [stamp, placement] = [pictures.stamp(command, viewport), placementOf(command, viewport)];
    // Backdrops are most of a frame's pixels, and can be copied a row at a time.
    const colors = command.rotation === 0 && command.alpha === 1 && solidColors(stamp);
    if (!colors) return this.stamp(stamp, placement);
    const { width, height } = stamp;
    const [x, y] = [snap(placement.centre.x - width / 2), snap(placement.centre.y - height / 2)];
    this.eachRow({ x, y, width, height }, (from, to) => {
      const [column, row] = [from % this.bounds.width, Math.floor(from / this.bounds.width)];
      const start = (row - y) * width + column - x;
      if (to > from) this.pixels.set(colors.subarray(start, start + to - from), from);
    });
  }

  stamp(stamp: Stamp, placement: Placement): void {
    const { pixels } = this;
    eachPixel(stamp, placement, this.bounds, (index, color, alpha) => {
      pixels[index] = blend(pixels[index], color, alpha);
    });
  }

  /** A tint, because an outline would be all that is left of a sprite four pixels high. */
  hitBox(box: Box, isRound: boolean): void {
    if (!isRound) return this.tint(box, HIT_BOX_COLOR, HIT_BOX_ALPHA);
    const { y: top, height } = clip(box, this.bounds);
    for (let y = top; y < top + height; y++) {
      const fromMiddle = (2 * (y + 0.5 - box.y)) / box.height - 1;
      const inset = Math.round((box.width / 2) * (1 - Math.sqrt(1 - fromMiddle ** 2)));
      const row = { x: box.x + inset, y, width: box.width - 2 * inset, height: 1 };
      this.tint(row, HIT_BOX_COLOR, HIT_BOX_ALPHA);
    }
  }

  markPixel(point: Point, role: Mark["role"]): void {
    if (!contains(this.bounds, point)) return;
    this.pixels[point.y * this.bounds.width + point.x] = MARK_COLORS[role];
  }

  textStyle({ color, outlineColor, alpha, bold }: TextCommand, under: Box): Style {
    let background = this.commonestColor(under);
    if (outlineColor !== null && contrast(background, color) < READABLE_CONTRAST) {
      background = outlineColor;
    }
    // The text keeps its colour, which may mean something. What is behind it gives way.
    background = standOut(background, color);
    return { color: blend(background, color, Math.max(alpha, FAINTEST_TEXT)), background, bold };
  }

  copyTo(grid: Grid): void {
    const { picture, area } = this.viewport;
    const { pixels } = this;
    const { width } = picture;
    let cell = halfBlock(BLACK, BLACK);
    grid.fill(area, cell);
    grid.paint(picture, (x, y) => {
      const upper = pixels[2 * y * width + x];
      const lower = pixels[(2 * y + 1) * width + x];
      if (lower !== cell.color || upper !== cell.background) cell = halfBlock(upper, lower);
      return cell;
    });
  }

  private tint(box: Box, color: number, alpha: number): void {
    const { pixels } = this;
    this.eachRow(box, (from, to) => {
      for (let at = from; at < to; at++) pixels[at] = blend(pixels[at], color, alpha);
    });
  }

  private commonestColor(box: Box): number {
    const counts = new Map<number, number>();
    let commonest = BLACK;
    this.eachRow(box, (from, to) => {
      for (let at = from; at < to; at++) {
        const color = this.pixels[at];
        const count = (counts.get(color) ?? 0) + 1;
        if (count > (counts.get(commonest) ?? 0)) commonest = color;
        counts.set(color, count);
      }
    });
    return commonest;
  }

  private eachRow(box: Box, visit: (from: number, to: number) => void): void {
    const { x, y, width, height } = clip(box, this.bounds);
    for (let row = y; row < y + height; row++) {
      const from = row * this.bounds.width + x;
      visit(from, from + width);
    }
  }
}

/** The cells made lately, by a hash of their colours. Using them again spares the collector. */
const recentCells = new Array<Cell | undefined>(2 ** HASH_BITS).fill(undefined);

function halfBlock(upper: number, lower: number): Cell {
  const hash = Math.imul(Math.imul(upper, GOLDEN_RATIO) ^ lower, GOLDEN_RATIO) >>> (32 - HASH_BITS);
  const recent = recentCells[hash];
  if (recent?.background === upper && recent.color === lower) return recent;
  const style = { color: lower, background: upper, bold: false };
  return (recentCells[hash] = cellOf(upper === lower ? " " : LOWER_HALF, style));
}
