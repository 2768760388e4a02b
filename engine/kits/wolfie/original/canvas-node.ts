import type { Box, Point } from "../../../core/frame";
import { warnOnce } from "../../stage";
import { AABB } from "../shapes";
import { Vec2 } from "../vec2";
import { GameNode } from "./game-node";

/** Anything that a scene draws. */
export abstract class CanvasNode extends GameNode {
  size = new Vec2();
  scale = new Vec2(1, 1);
  visible = true;
  customShaderKey?: string;
  private readonly box = new AABB();

  set scaleX(x: number) {
    this.scale.x = x;
  }

  set scaleY(y: number) {
    this.scale.y = y;
  }

  get hasCustomShader(): boolean {
    return this.customShaderKey !== undefined;
  }

  get sizeWithZoom(): Vec2 {
    return this.size.scaled(this.scale.x / 2, this.scale.y / 2);
  }

  get boundary(): AABB {
    const { box, position, size, scale } = this;
    box.center.set(position.x, position.y);
    box.halfSize.set((size.x * scale.x) / 2, (size.y * scale.y) / 2);
    return box;
  }

  useCustomShader(key: string): void {
    this.customShaderKey = key;
  }

  contains(x: number, y: number): boolean {
    return this.boundary.containsPoint(new Vec2(x, y));
  }

  /** Where something of this size is drawn. With a NaN in it, it is not, and the game goes on. */
  boxOnScreen({ x: width, y: height }: Point, center: Point = this.position): Box | undefined {
    const x = center.x - width / 2;
    const y = center.y - height / 2;
    if (x - x === 0 && y - y === 0) return { x, y, width: +width, height: +height };
    warnOnce(
      `A ${this.constructor.name} is not drawn, because its position or its size is not a number.`,
    );
    return undefined;
  }

  toString(): string {
    return `${this.constructor.name} ${this.id} at ${this.position}${this.visible ? "" : ", hidden"}`;
  }

  abstract draw(): void;
}
