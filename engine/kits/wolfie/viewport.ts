import type { Size } from "../../core/frame";
import { AABB } from "./shapes";
import { Vec2 } from "./vec2";

/** The part of the world that is on the screen. Its vectors are its own: clone before changing. */
export class Viewport {
  private readonly view = new AABB();

  constructor(private readonly screen: Size) {
    this.restore();
  }

  getCenter(): Vec2 {
    return this.view.center;
  }

  /** Half the width and half the height. */
  getHalfSize(): Vec2 {
    return this.view.halfSize;
  }

  getView(): AABB {
    return this.view;
  }

  /** The top left corner, as a new vector. */
  getOrigin(): Vec2 {
    const { center, halfSize } = this.view;
    return new Vec2(center.x - halfSize.x, center.y - halfSize.y);
  }

  /** Always 1. */
  getZoomLevel(): number {
    return 1;
  }

  /** Whether any of the node is in view. */
  includes(node: { boundary: AABB }): boolean {
    return this.view.overlaps(node.boundary);
  }

  /** @internal The view never scrolls, so every tick ends by putting its centre back. */
  recenter(): void {
    this.view.center.set(this.screen.width / 2, this.screen.height / 2);
  }

  /** @internal Every scene starts with the whole screen in view. */
  restore(): void {
    this.view.halfSize = new Vec2(this.screen.width / 2, this.screen.height / 2);
    this.recenter();
  }
}
