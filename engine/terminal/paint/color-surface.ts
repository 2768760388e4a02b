import type { Box, Point, RectCommand, SpriteCommand, TextCommand } from "../../core/frame";
import type { Mark } from "../../core/marks";
import { BLACK, blend, contrast, READABLE_CONTRAST, standOut } from "../color";
import { contains, type Cell, type Grid, type Style } from "../grid";
import type { Pictures } from "./pictures";
import { eachPixel, type Placement, type Stamp } from "./stamp";
import { MARK_COLORS, type Surface } from "./surface";
import { centreOf, clip, toPixels, type Viewport } from "./viewport";

const HIT_BOX_COLOR = 0xff00ff;
/** Fading text stays legible until it is gone. */
const FAINTEST_TEXT = 0.4;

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
    const centre = centreOf(command, this.viewport.scale);
    this.stamp(this.pictures.stamp(command, this.viewport), { ...command, centre });
  }

  stamp(stamp: Stamp, placement: Placement): void {
    const { pixels } = this;
    eachPixel(stamp, placement, this.bounds, (index, color, alpha) => {
      pixels[index] = blend(pixels[index], color, alpha);
    });
  }

  /** A tint, because an outline would be all that is left of a sprite four pixels high. */
  hitBox(box: Box): void {
    this.tint(box, HIT_BOX_COLOR, 0.45);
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
    let cell: Cell = { text: " ", color: BLACK, background: BLACK, bold: false };
    grid.fill(area, cell);
    for (let y = 0; y < picture.height; y++) {
      for (let x = 0; x < picture.width; x++) {
        const background = this.pixels[2 * y * picture.width + x];
        const color = this.pixels[(2 * y + 1) * picture.width + x];
        if (color !== cell.color || background !== cell.background) {
          cell = { text: color === background ? " " : "▄", color, background, bold: false };
        }
        grid.set(picture.x + x, picture.y + y, cell);
      }
    }
  }

  private tint(box: Box, color: number, alpha: number): void {
    const { pixels } = this;
    this.eachIndex(box, (index) => (pixels[index] = blend(pixels[index], color, alpha)));
  }

  private commonestColor(box: Box): number {
    const counts = new Map<number, number>();
    let commonest = BLACK;
    this.eachIndex(box, (index) => {
      const color = this.pixels[index];
      const count = (counts.get(color) ?? 0) + 1;
      if (count > (counts.get(commonest) ?? 0)) commonest = color;
      counts.set(color, count);
    });
    return commonest;
  }

  private eachIndex(box: Box, visit: (index: number) => void): void {
    const { x, y, width, height } = clip(box, this.bounds);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) visit(row * this.bounds.width + column);
    }
  }
}
