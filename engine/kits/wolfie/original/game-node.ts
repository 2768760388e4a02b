import { idOf } from "../../stage";
import type { AABB, Shape } from "../shapes";
import { Vec2 } from "../vec2";
import { Emitter, Receiver, type GameEvent } from "./events";
import { lacks, refuse } from "./lacking";
import type { Layer } from "./layer";
import type { Scene } from "./scene";
import { Tweens } from "./tweens";

export interface AI {
  initializeAI(owner: GameNode, options?: object): void;
  activate(options?: object): void;
  update(deltaT: number): void;
  handleEvent(event: GameEvent): void;
  destroy(): void;
}

/** A thing with a place, a behaviour and a shape. */
export abstract class GameNode {
  readonly id: number = idOf(this);
  position = new Vec2();
  rotation = 0;
  _ai?: AI;
  aiActive?: boolean;

  hasPhysics = false;
  active = false;
  moving = false;
  frozen = false;
  isColliding = false;
  onGround = false;
  onWall = false;
  onCeiling = false;
  isCollidable?: boolean;
  isStatic?: boolean;
  colliderOffset?: Vec2;
  _velocity?: Vec2;

  scene!: Scene;
  layer!: Layer;
  /** Most nodes never have these two, and are then not visited on every tick. */
  ownReceiver?: Receiver;
  ownTweens?: Tweens;
  protected emitter = new Emitter();
  private shape?: Shape;
  /** Where the node was when its shape last caught up. */
  private shapeX = NaN;
  private shapeY = NaN;

  abstract get boundary(): AABB;

  // Wolfie2D can only set these: reading one gives undefined.
  set positionX(x: number) {
    this.position.x = x;
  }

  set positionY(y: number) {
    this.position.y = y;
  }

  get relativePosition(): Vec2 {
    return this.position.clone();
  }

  get receiver(): Receiver {
    return (this.ownReceiver ??= new Receiver());
  }

  get tweens(): Tweens {
    return (this.ownTweens ??= new Tweens(this));
  }

  /** A centre that the student's code changes stays changed until the node moves, or the tick ends. */
  get collisionShape(): Shape | undefined {
    const { shape, position, colliderOffset } = this;
    if (shape && (position.x !== this.shapeX || position.y !== this.shapeY)) {
      shape.center = new Vec2((this.shapeX = position.x), (this.shapeY = position.y));
      if (colliderOffset) shape.center.add(colliderOffset);
    }
    return shape;
  }

  set collisionShape(shape: Shape | undefined) {
    this.shape = shape;
    this.shapeX = this.position.x;
    this.shapeY = this.position.y;
  }

  get ai(): AI {
    return this._ai as AI;
  }

  set ai(ai: AI) {
    if (!this._ai) this.scene.actorNodes.push(this);
    this._ai = ai;
    this.aiActive = true;
  }

  setCollisionShape(shape: Shape): void {
    shape.center.copy(this.position);
    this.collisionShape = shape;
  }

  addAI(aiClass: new () => AI, options?: object): void {
    if (typeof aiClass === "string") refuse("AIs that are registered by name");
    this.ai = new aiClass();
    this.ai.initializeAI(this, options);
    this.aiActive = true;
  }

  setAIActive(active: boolean, options?: object): void {
    this.aiActive = active;
    if (active) this.ai.activate(options);
  }

  addPhysics(shape?: Shape, offset = Vec2.ZERO, isCollidable = true, isStatic = false): void {
    Object.assign(this, { hasPhysics: true, active: true, isCollidable, isStatic });
    this._velocity = Vec2.ZERO;
    this.colliderOffset = offset;
    this.setCollisionShape(shape ?? this.boundary.clone());
  }

  removePhysics(): void {
    Object.assign(this, { hasPhysics: false, active: false, isCollidable: false, shape: null });
  }

  enablePhysics(): void {
    this.active = true;
  }

  disablePhysics(): void {
    this.active = false;
  }

  /** A frozen node ignores `move`, and nothing else. */
  freeze(): void {
    this.frozen = true;
  }

  unfreeze(): void {
    this.frozen = false;
  }

  /** Takes effect after the AIs have run, and only on a node that has physics. */
  move(velocity: Vec2): void {
    if (this.frozen) return;
    this.moving = true;
    this._velocity = velocity;
  }

  finishMove(): void {
    this.moving = false;
    this.position.add(this._velocity as Vec2);
  }

  getLastVelocity(): Vec2 | undefined {
    return this._velocity;
  }

  inRelativeCoordinates(point: Vec2): Vec2 {
    return point.clone();
  }

  getScene(): Scene {
    return this.scene;
  }

  getLayer(): Layer {
    return this.layer;
  }

  destroy(): void {
    this.ownReceiver?.destroy();
    this._ai?.destroy();
    this._ai = undefined;
    this.scene.actorNodes = this.scene.actorNodes.filter((actor) => actor !== this);
    this.aiActive = false;
    this.scene.remove(this);
    this.layer.removeNode(this);
  }

  /** Brings a shape that someone has kept hold of up to date. The scene calls it on every tick. */
  settleShape(): void {
    const { shape, position, colliderOffset } = this;
    if (!shape || shape.center === position) return;
    shape.center.x = (this.shapeX = position.x) + (colliderOffset?.x ?? 0);
    shape.center.y = (this.shapeY = position.y) + (colliderOffset?.y ?? 0);
  }
}
lacks(
  GameNode.prototype,
  "GameNode",
  "moveOnPath setTrigger setGroup setScene setLayer sweptRect update debugRender",
);
