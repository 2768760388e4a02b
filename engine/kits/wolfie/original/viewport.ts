import { Vec2 } from "../vec2";
import { Viewport as FixedViewport } from "../viewport";
import { lacks, refuse } from "./lacking";

/** Its setters are accepted as long as they leave the view where it is. */
export class Viewport extends FixedViewport {
  setCenter(x: Vec2 | number, y?: number): void {
    keep(this.getCenter(), vectorOf(x, y), "a viewport that moves");
  }

  setFocus(focus: Vec2): void {
    this.setCenter(focus);
  }

  setHalfSize(x: Vec2 | number, y?: number): void {
    keep(this.getHalfSize(), vectorOf(x, y), "a viewport that changes its size");
  }

  setSize(x: Vec2 | number, y?: number): void {
    this.setHalfSize(vectorOf(x, y).scaled(1 / 2));
  }

  setZoomLevel(zoom: number): void {
    this.setHalfSize(this.getHalfSize().scaled(1 / zoom));
  }

  // These matter only to a view that moves.
  setBounds(): void {}
  setSmoothingFactor(): void {}
  enableZoom(): void {}
}
lacks(Viewport.prototype, "Viewport", "follow setCanvasSize update updateView");

function vectorOf(x: Vec2 | number, y?: number): Vec2 {
  return x instanceof Vec2 ? x : new Vec2(x, y);
}

function keep(present: Vec2, wanted: Vec2, what: string): void {
  if (!present.equals(wanted)) refuse(what);
}
