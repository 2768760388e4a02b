/** Red, green and blue run from 0 to 255. Alpha runs from 0 (invisible) to 1. */
export class Color {
  constructor(
    public r: number = 0,
    public g: number = 0,
    public b: number = 0,
    public a: number = 1,
  ) {}

  // Each of these is a new colour every time, so changing one does no harm.
  static get TRANSPARENT(): Color {
    return new Color(0, 0, 0, 0);
  }
  static get BLACK(): Color {
    return new Color(0, 0, 0);
  }
  static get WHITE(): Color {
    return new Color(255, 255, 255);
  }
  static get RED(): Color {
    return new Color(255, 0, 0);
  }
  static get ORANGE(): Color {
    return new Color(255, 100, 0);
  }
  static get YELLOW(): Color {
    return new Color(255, 255, 0);
  }
  static get GREEN(): Color {
    return new Color(0, 255, 0);
  }
  static get CYAN(): Color {
    return new Color(0, 255, 255);
  }
  static get BLUE(): Color {
    return new Color(0, 0, 255);
  }
  static get MAGENTA(): Color {
    return new Color(255, 0, 255);
  }

  set(r: number, g: number, b: number, a: number = 1): void {
    Object.assign(this, { r, g, b, a });
  }

  clone(): Color {
    return new Color(this.r, this.g, this.b, this.a);
  }

  /** Red, green, blue and alpha as they are: the first three from 0 to 255. */
  toArray(): [r: number, g: number, b: number, a: number] {
    return [this.r, this.g, this.b, this.a];
  }

  /** Red, green, blue and alpha as a shader wants them: all from 0 to 1. */
  toWebGL(): Float32Array {
    // Filled by hand, since making one from a list is several times slower in the sandbox.
    const channels = new Float32Array(4);
    channels[0] = this.r / 255;
    channels[1] = this.g / 255;
    channels[2] = this.b / 255;
    channels[3] = this.a;
    return channels;
  }

  toString(): string {
    return `rgba(${this.toArray().join(", ")})`;
  }
}

/** The colour as 0xRRGGBB. */
export function packColor(color: Color): number {
  // Destructuring costs the sandbox more, and this runs for every label on every tick.
  const r = color.r;
  const g = color.g;
  const b = color.b;
  return (
    ((r > 255 ? 255 : r > 0 ? r : 0) << 16) |
    ((g > 255 ? 255 : g > 0 ? g : 0) << 8) |
    (b > 255 ? 255 : b > 0 ? b : 0)
  );
}
