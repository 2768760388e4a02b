import type { GameNode } from "./game-node";
import type { Scene } from "./scene";

/** Under WebGL its depth, alpha and y-sorting change nothing: nodes are drawn as they were made. */
export class Layer {
  protected items: GameNode[] = [];
  protected hidden = false;
  protected paused = false;
  protected alpha = 1;
  protected ySort = false;

  constructor(
    protected readonly scene: Scene,
    protected readonly name: string,
    protected depth: number = 0,
  ) {}

  getName(): string {
    return this.name;
  }

  getItems(): GameNode[] {
    return this.items;
  }

  addNode(node: GameNode): void {
    this.items.push(node);
    node.layer = this;
  }

  removeNode(node: GameNode): void {
    this.items = this.items.filter((item) => item !== node);
  }

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
  }

  isHidden(): boolean {
    return this.hidden;
  }

  /** A paused layer's labels ignore the mouse. Its AIs go on. */
  setPaused(paused: boolean): void {
    this.paused = paused;
  }

  isPaused(): boolean {
    return this.paused;
  }

  disable(): void {
    this.paused = this.hidden = true;
  }

  enable(): void {
    this.paused = this.hidden = false;
  }

  setAlpha(alpha: number): void {
    this.alpha = alpha;
  }

  getAlpha(): number {
    return this.alpha;
  }

  setDepth(depth: number): void {
    this.depth = depth;
  }

  getDepth(): number {
    return this.depth;
  }

  setYSort(ySort: boolean): void {
    this.ySort = ySort;
  }

  getYSort(): boolean {
    return this.ySort;
  }
}

/** It is drawn over the rest, and its nodes are drawn whether they are `visible` or not. */
export class UILayer extends Layer {}
