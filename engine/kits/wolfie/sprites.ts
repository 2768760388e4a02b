import type { Point } from "../../core/frame";
import { imageSize, paintSprite } from "../stage";
import { AnimationManager } from "./animation";
import { CanvasNode } from "./canvas-node";
import type { Layer } from "./layer";
import type { Spritesheet } from "./loader";

const CLOCKWISE_DEGREES = -180 / Math.PI;

/** A node that shows a picture. */
export class Sprite extends CanvasNode {
  alpha = 1;

  constructor(
    layer: Layer,
    private readonly image: string,
  ) {
    super(layer);
    const { width, height } = imageSize(image);
    this.size.set(width, height);
  }

  /** @internal */
  draw(origin: Point): void {
    this.show(origin, this.image, "");
  }

  /** @internal */
  protected show(origin: Point, image: string, animation: string): void {
    const { x, y, width, height } = this.place(origin);
    const rotation = this.rotation * CLOCKWISE_DEGREES || 0;
    const alpha = this.alpha || 0;
    paintSprite(this.id, alpha, x, y, width, height, image, animation, rotation);
  }
}

/** A sprite whose picture comes from its `animation`. */
export class AnimatedSprite extends Sprite {
  readonly animation: AnimationManager;

  constructor(layer: Layer, sheet: Spritesheet) {
    super(layer, Object.values(sheet)[0].pictures[0]);
    this.animation = new AnimationManager(this, sheet);
  }

  /** @internal */
  override draw(origin: Point): void {
    const { animation } = this;
    this.show(origin, animation.picture, animation.currentAnimation);
    animation.advance();
  }
}
