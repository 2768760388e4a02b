import type { CanvasNode } from "./canvas-node";
import type { Scene } from "./scene";

/** Nodes that are drawn together. A layer of greater depth is drawn on top. */
export class Layer {
  /** @internal */
  nodes: CanvasNode[] = [];
  private hidden = false;

  constructor(
    readonly scene: Scene,
    readonly name: string,
    readonly depth: number,
  ) {}

  setHidden(hidden: boolean): void {
    this.hidden = hidden;
  }

  isHidden(): boolean {
    return this.hidden;
  }
}
