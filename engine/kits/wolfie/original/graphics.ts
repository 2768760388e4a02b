import { drawRect } from "../../stage";
import { Color, packColor } from "../color";
import type { Vec2 } from "../vec2";
import { CanvasNode } from "./canvas-node";

export const GraphicType = { POINT: "POINT", RECT: "RECT", LINE: "LINE", PARTICLE: "PARTICLE" };

/** Under WebGL it is drawn at its `size`, whatever its `scale`, and with no border. */
export class Graphic extends CanvasNode {
  color = Color.RED;

  get alpha(): number {
    return this.color.a;
  }

  set alpha(alpha: number) {
    this.color.a = alpha;
  }

  setColor(color: Color): void {
    this.color = color;
  }

  draw(): void {
    const box = this.boxOnScreen(this.size);
    if (box)
      drawRect({ id: this.id, alpha: +this.alpha || 0, color: packColor(this.color), ...box });
  }
}

for (const [name, channel] of Object.entries({ colorR: "r", colorG: "g", colorB: "b" } as const)) {
  Object.defineProperty(Graphic.prototype, name, {
    get(this: Graphic) {
      return this.color[channel];
    },
    set(this: Graphic, value: number) {
      this.color[channel] = value;
    },
  });
}

export class Rect extends Graphic {
  borderColor = Color.TRANSPARENT;
  borderWidth = 0;

  /** The two vectors become the node's own: they are not copied. */
  constructor(position: Vec2, size: Vec2) {
    super();
    Object.assign(this, { position, size });
  }

  setBorderColor(color: Color): void {
    this.borderColor = color;
  }

  getBorderColor(): Color {
    return this.borderColor;
  }

  setBorderWidth(width: number): void {
    this.borderWidth = width;
  }

  getBorderWidth(): number {
    return this.borderWidth;
  }
}
