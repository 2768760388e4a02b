import { drawSprite, imageSize } from "../../stage";
import { Vec2 } from "../vec2";
import { AnimationManager } from "./animation";
import { CanvasNode } from "./canvas-node";
import type { Spritesheet } from "./resources";

const CLOCKWISE_DEGREES = -180 / Math.PI;

/** Under WebGL its `alpha`, `invertX`, `invertY` and `imageOffset` change nothing. */
export class Sprite extends CanvasNode {
  imageOffset = Vec2.ZERO;
  invertX = false;
  invertY = false;

  constructor(readonly imageId: string) {
    super();
    if (imageId) this.size.set(imageSize(imageId).width, imageSize(imageId).height);
  }

  setImageOffset(offset: Vec2): void {
    this.imageOffset = offset;
  }

  draw(): void {
    this.show(this.imageId, "");
  }

  protected show(image: string, animation: string): void {
    const { size, scale } = this;
    const box = this.boxOnScreen({ x: size.x * scale.x, y: size.y * scale.y });
    if (!box) return;
    const { x, y, width, height } = box;
    const rotation = this.rotation * CLOCKWISE_DEGREES || 0;
    drawSprite({ id: this.id, alpha: 1, x, y, width, height, image, animation, rotation });
  }
}

export class AnimatedSprite extends Sprite {
  readonly animation = new AnimationManager(this);

  constructor(private readonly sheet: Spritesheet) {
    super("");
    this.size.set(sheet.spriteWidth, sheet.spriteHeight);
    for (const animation of sheet.animations) this.animation.add(animation.name, animation);
  }

  get cols(): number {
    return this.sheet.columns;
  }

  get rows(): number {
    return this.sheet.rows;
  }

  getAnimationOffset(index: number): Vec2 {
    return this.size.scaled(index % this.cols, Math.floor(index / this.cols));
  }

  /** Wolfie2D moves an animation on as it draws it, and draws only what is in view. */
  override draw(): void {
    const { animation } = this;
    const name = String(animation.currentAnimation);
    const isInView = this.scene.getViewport().includes(this);
    const index = isInView ? animation.getIndexAndAdvanceAnimation() : animation.getIndex();
    const picture = this.sheet.pictures[index];
    if (picture) this.show(picture, name);
  }
}
