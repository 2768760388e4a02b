import type { Point } from "../../core/frame";
import { paintRect } from "../stage";
import { CanvasNode } from "./canvas-node";
import { Color, packColor } from "./color";
import { drawWithShader } from "./shader-type";

export const GraphicType = { RECT: "RECT" } as const;

/** A rectangle that is filled with its colour, or by a shader. */
export class Graphic extends CanvasNode {
  color = Color.RED;
  private shaderKey?: string;

  /** The same number as `color.a`. A shader shows it only if it is passed in and used. */
  get alpha(): number {
    return this.color.a;
  }
  set alpha(alpha: number) {
    this.color.a = alpha;
  }

  setColor(color: Color): void {
    this.color = color;
  }

  /** From now on the shader that was loaded under `key` draws this graphic. */
  useCustomShader(key: string): void {
    this.shaderKey = key;
  }

  /** @internal */
  draw(origin: Point): void {
    const box = this.place(origin);
    if (this.shaderKey !== undefined) return drawWithShader(this.shaderKey, this, box, origin);
    paintRect(this.id, this.alpha || 0, box.x, box.y, box.width, box.height, packColor(this.color));
  }
}
