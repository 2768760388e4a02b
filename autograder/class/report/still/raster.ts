import { encode } from "fast-png";
import type { Box, Size, SpriteCommand } from "../../../../engine/core/frame";
import type { Bitmap } from "../../../../engine/core/png";
import { LETTER_WIDTH, LINE_HEIGHT, SHARE_LEFT_OF_ANCHOR } from "../../../../engine/core/text-box";
import { blend } from "../../../../engine/terminal/color";
import { eachPixel } from "../../../../engine/terminal/paint/stamp";
import { clip } from "../../../../engine/terminal/paint/viewport";
import type { Lettering, PlacedMark } from "../mark-layout";
import { GLYPH, glyphsOf } from "./font";

/** A picture's longer side, in pixels. Its cost goes with the square of this. */
const MAX_SIDE = 640;
const MAX_TEXT_LENGTH = 500;

/** Paints in a game's own coordinates, on a picture that may be smaller than its screen. */
export class Raster {
  private readonly scale: number;
  private readonly bounds: Box;
  private readonly pixels: Int32Array;

  constructor(screen: Size) {
    this.scale = Math.min(1, MAX_SIDE / Math.max(screen.width, screen.height));
    this.bounds = this.scaled({ x: 0, y: 0, ...screen });
    this.pixels = new Int32Array(this.bounds.width * this.bounds.height);
  }

  rect(box: Box, color: number, alpha: number): void {
    this.fill(this.scaled(box), color, alpha);
  }

  sprite(command: SpriteCommand, bitmap: Bitmap): void {
    const { pixels } = this;
    const { x, y, width, height } = this.scaled(command);
    const centre = { x: x + width / 2, y: y + height / 2 };
    const placement = { centre, rotation: command.rotation, alpha: command.alpha };
    eachPixel({ bitmap, width, height }, placement, this.bounds, (at, color, alpha) => {
      pixels[at] = blend(pixels[at], color, alpha);
    });
  }

  text({ text, size, align, color, outlineColor, ...anchor }: Lettering, alpha = 1): void {
    if (size <= 0) return;
    const dot = this.dotOf(size);
    const lines = text.slice(0, MAX_TEXT_LENGTH).split("\n");
    const dots = lines.flatMap((line, row) => {
      const glyphs = glyphsOf(line);
      const width = glyphs.length * GLYPH.advance * dot;
      const middle = (anchor.y + (row - (lines.length - 1) / 2) * size * LINE_HEIGHT) * this.scale;
      const left = Math.round(anchor.x * this.scale - width * SHARE_LEFT_OF_ANCHOR[align]);
      const top = Math.round(middle - (GLYPH.height * dot) / 2);
      return glyphs.flatMap((rows, place) =>
        rows.flatMap((ink, down) =>
          Array.from(ink.matchAll(/#/g), ({ index }) => ({
            x: left + (place * GLYPH.advance + index) * dot,
            y: top + down * dot,
          })),
        ),
      );
    });
    const paint = (ink: number, margin: number): void => {
      const side = dot + 2 * margin;
      for (const { x, y } of dots)
        this.fill({ x: x - margin, y: y - margin, width: side, height: side }, ink, alpha);
    };
    if (outlineColor !== null) paint(outlineColor, Math.min(dot, 2));
    paint(color, 0);
  }

  /** How many times as wide as `textBox` says these letters come out. */
  stretchOf(size: number): number {
    return (this.dotOf(size) * GLYPH.advance) / (size * this.scale * LETTER_WIDTH);
  }

  /** Whole pixels keep small letters readable. */
  private dotOf(size: number): number {
    return Math.max(1, Math.round((size * this.scale * LETTER_WIDTH) / GLYPH.advance + 0.1));
  }

  mark(mark: PlacedMark): void {
    const { x, y, width, height } = this.scaled(mark);
    for (const [color, reach] of [
      [0, 3],
      [mark.color, 2],
    ]) {
      const stroke = (left: number, top: number, across: number, down: number): void => {
        const size = { width: across + 2 * reach, height: down + 2 * reach };
        this.fill({ x: left - reach, y: top - reach, ...size }, color, 1);
      };
      if (mark.isRound) {
        const steps = Math.min(4 * width, 8 * MAX_SIDE);
        for (let step = 0; step <= steps; step++) {
          const angle = (2 * Math.PI * step) / (steps || 1);
          const [across, down] = [(1 + Math.cos(angle)) / 2, (1 + Math.sin(angle)) / 2];
          stroke(Math.round(x + across * width), Math.round(y + down * height), 0, 0);
        }
      } else {
        for (const top of [y, y + height]) stroke(x, top, width, 0);
        for (const left of [x, x + width]) stroke(left, y, 0, height);
      }
    }
    if (mark.label) this.text(mark.label);
  }

  /** Game art has few colours, and a palette leaves a third as many bytes to pack. */
  png(): Uint8Array {
    const { pixels } = this;
    const { width, height } = this.bounds;
    const places = new Map<number, number>();
    const indexed = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length && places.size <= 256; at++) {
      const color = pixels[at];
      if (color === pixels[at - 1]) indexed[at] = indexed[at - 1];
      else indexed[at] = places.get(color) ?? places.set(color, places.size).size - 1;
    }
    const options = { zlib: { level: 3 } } as const;
    if (places.size <= 256) {
      const palette = Array.from(places.keys(), (it) => [it >> 16, (it >> 8) & 255, it & 255]);
      return encode({ width, height, data: indexed, channels: 1, palette }, options);
    }
    const data = new Uint8Array(3 * pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      data[3 * at] = pixels[at] >> 16;
      data[3 * at + 1] = pixels[at] >> 8;
      data[3 * at + 2] = pixels[at];
    }
    return encode({ width, height, data, channels: 3 }, options);
  }

  private scaled({ x, y, width, height }: Box): Box {
    const [left, right, top, bottom] = [x, x + width, y, y + height].map((it) =>
      Math.round(it * this.scale),
    );
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  private fill(box: Box, color: number, alpha: number): void {
    const { pixels, bounds } = this;
    const { x, y, width, height } = clip(box, bounds);
    for (let row = y; row < y + height; row++) {
      const from = row * bounds.width + x;
      for (let at = from; at < from + width; at++) pixels[at] = blend(pixels[at], color, alpha);
    }
  }
}
