import type { HitShape, Point } from "../../core/frame";
import { idOf, inspect, StudentMistake } from "../stage";
import type { GameEvent } from "./events";
import type { Layer } from "./layer";
import type { Scene } from "./scene";
import { AABB, Circle, type Shape } from "./shapes";
import { Vec2 } from "./vec2";

/** A node's behaviour. */
export interface AI {
  /** Called once, by `addAI`. */
  initializeAI(owner: CanvasNode, options: object): void;
  /** Called by `setAIActive(true, options)`. */
  activate(options: object): void;
  /** Called on every tick, even while the owner is hidden. `deltaT` is in seconds. */
  update(deltaT: number): void;
  /** The kit never calls this: `update` does, with what the AI's own Receiver holds. */
  handleEvent(event: GameEvent): void;
  /** Called when the scene ends. */
  destroy(): void;
}

/** Puts one thing in the frame. `x` and `y` are the top left corner of its box on the screen. */
type Painter<Looks extends unknown[]> = (
  id: number,
  alpha: number,
  x: number,
  y: number,
  width: number,
  height: number,
  ...looks: Looks
) => void;

/** Anything that a scene draws. Make one with the scene's `add`. */
export abstract class CanvasNode {
  /** No two nodes have the same one. */
  readonly id: number = idOf(this);
  /** The centre. */
  position = new Vec2();
  /** The whole width and height, before `scale`. */
  size = new Vec2();
  scale = new Vec2(1, 1);
  /** Radians, anticlockwise. Only sprites are drawn turned. */
  rotation = 0;
  visible = true;
  /** From 0 (invisible) to 1. */
  abstract alpha: number;
  /** What `addAI` made. */
  ai!: AI;
  aiActive = false;
  /** @internal What a view outlines, when it shows hit boxes. */
  hitShape: HitShape = "box";

  private shape?: Shape;
  private readonly box = new AABB();

  constructor(private readonly layer: Layer) {
    layer.nodes.push(this);
  }

  get positionX(): number {
    return this.position.x;
  }
  set positionX(x: number) {
    this.position.set(x, this.position.y);
  }

  get positionY(): number {
    return this.position.y;
  }
  set positionY(y: number) {
    this.position.set(this.position.x, y);
  }

  /** HALF the width and height as drawn, after `scale`. A new vector. */
  get sizeWithZoom(): Vec2 {
    return this.size.scaled(this.scale.x / 2, this.scale.y / 2);
  }

  /** The box that the node is drawn in. It follows the node: changing it moves nothing. */
  get boundary(): AABB {
    this.box.center.copy(this.position);
    this.box.halfSize = this.sizeWithZoom;
    return this.box;
  }

  /** The shape that the node collides with; its boundary, if none was set. It follows the node. */
  get collisionShape(): Shape {
    const { shape, position } = this;
    if (!shape) return this.boundary;
    shape.center.x = position.x;
    shape.center.y = position.y;
    return shape;
  }
  set collisionShape(shape: Shape) {
    shape.center = this.position.clone();
    this.shape = shape;
    this.hitShape = shape instanceof Circle ? "circle" : "box";
  }

  /** Wolfie2D's other name for `ai`. */
  get _ai(): AI {
    return this.ai;
  }

  setCollisionShape(shape: Shape): void {
    this.collisionShape = shape;
  }

  /** Gives the node a behaviour. Pass the class itself. */
  addAI(aiClass: new () => AI, options: object = {}): void {
    this.ai = new aiClass();
    this.aiActive = true;
    this.ai.initializeAI(this, options);
  }

  /** Turns the behaviour on or off. Turning it on calls its `activate`. */
  setAIActive(active: boolean, options: object = {}): void {
    this.aiActive = active;
    if (active) this.ai.activate(options);
  }

  contains(x: number, y: number): boolean {
    return this.boundary.containsPoint(new Vec2(x, y));
  }

  getScene(): Scene {
    return this.layer.scene;
  }

  getLayer(): Layer {
    return this.layer;
  }

  /** Takes the node out of its scene for good. A node from a pool should be hidden instead. */
  destroy(): void {
    this.layer.nodes = this.layer.nodes.filter((node) => node !== this);
    this.aiActive = false;
    this.ai?.destroy?.();
  }

  toString(): string {
    return `${this.constructor.name} ${this.id} at ${this.position}${this.visible ? "" : ", hidden"}`;
  }

  /** @internal Draws the node, with `origin` at the screen's top left. The game loop calls it. */
  abstract draw(origin: Point): void;

  /** @internal Calls `painter` with the box on the screen. A shape that someone holds catches up too. */
  protected paint<Looks extends [unknown, unknown?, unknown?]>(
    origin: Point,
    painter: Painter<Looks>,
    alpha: number,
    ...looks: Looks
  ): void;
  // Each look has a parameter, since a list of them would be a new object for every node and tick.
  protected paint(
    origin: Point,
    painter: Painter<unknown[]>,
    alpha: number,
    first: unknown,
    second?: unknown,
    third?: unknown,
  ): void {
    const position = this.position;
    const width = this.size.x * this.scale.x;
    const height = this.size.y * this.scale.y;
    const x = position.x - width / 2 - origin.x;
    const y = position.y - height / 2 - origin.y;
    // Both sides are 0, unless one is NaN or infinite.
    if (x - x !== y - y) throw this.misplaced();
    if (this.shape) {
      const center = this.shape.center;
      center.x = position.x;
      center.y = position.y;
    }
    painter(this.id, alpha || 0, x, y, width, height, first, second, third);
  }

  private misplaced(): StudentMistake {
    const show = (vector: Vec2): string => `(${inspect(vector.x)}, ${inspect(vector.y)})`;
    return new StudentMistake(
      `A visible ${this.constructor.name} cannot be drawn: its position is ${show(this.position)} ` +
        `and its size is ${show(this.size)}. Look for arithmetic on something that is not a number, ` +
        "such as a misspelt name, or a whole Vec2 where its x or y was meant.",
    );
  }
}
