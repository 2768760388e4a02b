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
    const turn = this.rotation * CLOCKWISE_DEGREES || 0;
    this.paint(origin, paintSprite, this.alpha, this.image, "", turn);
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
    const animation = this.animation;
    const turn = this.rotation * CLOCKWISE_DEGREES || 0;
    const name = animation.currentAnimation;
    this.paint(origin, paintSprite, this.alpha, animation.picture, name, turn);
    animation.advance();
  }
}
