import type { Point } from "../../core/frame";
import { paintRect } from "../stage";
import { CanvasNode } from "./canvas-node";
import { Color, packColor } from "./color";
import { paintWithShader } from "./shader-type";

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
    if (this.shaderKey === undefined) {
      this.paint(origin, paintRect, this.alpha, packColor(this.color));
    } else {
      this.paint(origin, paintWithShader, 1, this.shaderKey, this, origin);
    }
  }
}
