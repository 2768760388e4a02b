import type { Size } from "../../../core/frame";
import { Vec2 } from "../vec2";
import { Viewport as FixedViewport } from "../viewport";
import { lacks, refuse } from "./lacking";

/** It may be moved or resized within a tick, but a view that stays so is refused. */
export class Viewport extends FixedViewport {
  private readonly middle: Vec2;
  private wasResized = false;

  constructor(screen: Size) {
    super(screen);
    this.middle = this.getCenter().clone();
  }

  /** It lasts until the tick ends, when the view goes back to its focus. */
  setCenter(x: Vec2 | number, y?: number): void {
    this.getView().center = vectorOf(x, y);
  }

  setFocus(focus: Vec2): void {
    if (!focus.equals(this.middle)) refuse("a viewport that moves");
  }

  setHalfSize(x: Vec2 | number, y?: number): void {
    this.getView().halfSize = vectorOf(x, y);
    this.wasResized = true;
  }

  setSize(x: Vec2 | number, y?: number): void {
    this.setHalfSize(vectorOf(x, y).scale(1 / 2));
  }

  setZoomLevel(zoom: number): void {
    this.setHalfSize(this.middle.scaled(1 / zoom));
  }

  // These matter only to a view that moves.
  setBounds(): void {}
  setSmoothingFactor(): void {}
  enableZoom(): void {}

  override recenter(): void {
    if (this.wasResized && !this.getHalfSize().equals(this.middle)) refuse("a viewport that zooms");
    this.wasResized = false;
    super.recenter();
  }
}
lacks(Viewport.prototype, "Viewport", "follow setCanvasSize update updateView");

function vectorOf(x: Vec2 | number, y?: number): Vec2 {
  return x instanceof Vec2 ? x.clone() : new Vec2(x, y);
}
