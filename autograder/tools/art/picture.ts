import { rgbaOf, type Ink, type Rgba } from "./palette";

type Spot = readonly [x: number, y: number];

/** Chooses the ink of a pixel, or leaves it as it is. */
export type Brush = (x: number, y: number) => Ink | undefined;

const CLEAR: Rgba = [0, 0, 0, 0];

/** RGBA pixels. Verbs (`rect`, `stamp`) draw in place; participles (`mirrored`) make a copy. */
export class Picture {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * 4);
  }

  has(x: number, y: number): boolean {
    return this.at(x, y)[3] > 0;
  }

  dot(x: number, y: number, ink: Ink): this {
    this.blend(Math.round(x), Math.round(y), rgbaOf(ink));
    return this;
  }

  paint(brush: Brush): this {
    return this.rect([0, 0, this.width, this.height], brush);
  }

  rect([left, top, width, height]: readonly number[], fill: Ink | Brush): this {
    const [startX, startY] = [Math.round(left), Math.round(top)];
    for (let y = startY; y < startY + height; y++) {
      for (let x = startX; x < startX + width; x++) {
        const ink = typeof fill === "function" ? fill(x, y) : fill;
        if (ink !== undefined) this.dot(x, y, ink);
      }
    }
    return this;
  }

  /** The centre is in edge coordinates: (2, 2) is the middle of a 4x4 picture. */
  oval([centreX, centreY]: Spot, [radiusX, radiusY]: Spot, fill: Ink | Brush): this {
    const area = [centreX - radiusX - 1, centreY - radiusY - 1, 2 * radiusX + 2, 2 * radiusY + 2];
    return this.rect(area, (x, y) => {
      const reach = ((x + 0.5 - centreX) / radiusX) ** 2 + ((y + 0.5 - centreY) / radiusY) ** 2;
      if (reach > 1) return undefined;
      return typeof fill === "function" ? fill(x, y) : fill;
    });
  }

  line([fromX, fromY]: Spot, [toX, toY]: Spot, ink: Ink): this {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    for (let step = 0; step <= steps; step++) {
      this.dot(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, ink);
    }
    return this;
  }

  stamp(other: Picture, left = 0, top = 0): this {
    for (let y = 0; y < other.height; y++) {
      for (let x = 0; x < other.width; x++) {
        this.blend(Math.round(left) + x, Math.round(top) + y, other.at(x, y));
      }
    }
    return this;
  }

  /** A new picture, each of whose pixels is copied from the spot that `source` names. */
  remapped(width: number, height: number, source: (x: number, y: number) => Spot): Picture {
    const copy = new Picture(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const [fromX, fromY] = source(x, y);
        copy.blend(x, y, this.at(Math.floor(fromX), Math.floor(fromY)));
      }
    }
    return copy;
  }

  mirrored(): Picture {
    return this.remapped(this.width, this.height, (x, y) => [this.width - 1 - x, y]);
  }

  /** Turned clockwise. */
  turned(quarters: number): Picture {
    if (quarters === 0) return this.scaled(1);
    const once = this.remapped(this.height, this.width, (x, y) => [y, this.height - 1 - x]);
    return once.turned(quarters - 1);
  }

  scaled(factor: number): Picture {
    const [width, height] = [this.width * factor, this.height * factor];
    return this.remapped(width, height, (x, y) => [x / factor, y / factor]);
  }

  /** In the middle of a larger, transparent picture. */
  padded(width: number, height: number): Picture {
    const [left, top] = [(width - this.width) >> 1, (height - this.height) >> 1];
    return new Picture(width, height).stamp(this, left, top);
  }

  /** The same shape in other ink. */
  inked(fill: Ink | Brush): Picture {
    return new Picture(this.width, this.height).paint((x, y) => {
      if (!this.has(x, y)) return undefined;
      return typeof fill === "function" ? fill(x, y) : fill;
    });
  }

  /** With a line of one pixel around the shape. The size stays, so leave a margin for it. */
  outlined(ink: Ink): Picture {
    const touches = (x: number, y: number): boolean =>
      this.has(x - 1, y) || this.has(x + 1, y) || this.has(x, y - 1) || this.has(x, y + 1);
    return this.scaled(1).paint((x, y) => (!this.has(x, y) && touches(x, y) ? ink : undefined));
  }

  shadowed(ink: Ink, [right, down]: Spot): Picture {
    return new Picture(this.width, this.height).stamp(this.inked(ink), right, down).stamp(this);
  }

  private indexOf(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? -1 : (y * this.width + x) * 4;
  }

  private at(x: number, y: number): Rgba {
    const { data } = this;
    const index = this.indexOf(x, y);
    return index < 0 ? CLEAR : [data[index], data[index + 1], data[index + 2], data[index + 3]];
  }

  private blend(x: number, y: number, colour: Rgba): void {
    const { data } = this;
    const index = this.indexOf(x, y);
    const over = colour[3];
    if (index < 0 || over === 0) return;
    const under = data[index + 3] * (1 - over / 255);
    for (let channel = 0; channel < 3; channel++) {
      data[index + channel] =
        (colour[channel] * over + data[index + channel] * under) / (over + under);
    }
    data[index + 3] = over + under;
  }
}
