import type { HitShape } from "../../../core/frame";
import { didYouMean } from "../../../core/suggest";
import { inspect, StudentMistake, useHitShape } from "../../stage";
import { Circle } from "../shapes";
import { Vec2 } from "../vec2";
import type { CanvasNode } from "./canvas-node";
import { StringMap } from "./collections";
import { Emitter, Receiver } from "./events";
import { Factory } from "./factory";
import type { GameNode } from "./game-node";
import { Input } from "./input";
import { lacks, refuse } from "./lacking";
import { Layer, UILayer } from "./layer";
import { ResourceManager } from "./resources";
import type { SceneManager } from "./scene-manager";
import { drawWithShader } from "./shader-types";
import { TimerManager } from "./timer";
import { Label } from "./ui";
import type { Viewport } from "./viewport";

export class Scene {
  add: Factory = new Factory(this);
  load = ResourceManager.getInstance();
  resourceManager = this.load;
  emitter = new Emitter();
  receiver = new Receiver();
  /** Each list is in the order in which its nodes were made, or were given an AI. */
  allNodes: CanvasNode[] = [];
  worldNodes: CanvasNode[] = [];
  labelNodes: Label[] = [];
  actorNodes: GameNode[] = [];
  protected layers = new StringMap<Layer>();
  protected uiLayers = new StringMap<Layer>();
  protected worldSize = new Vec2(500, 500);
  protected running = false;
  protected sceneGraph = {
    getNode: (id: number) => this.allNodes.find((node) => node.id === id),
    getAllNodes: () => [...this.allNodes],
    getNodesInRegion: (region: CanvasNode["boundary"]) =>
      this.allNodes.filter((node) => region.overlaps(node.boundary)),
    removeNode: (node: GameNode) => this.remove(node),
  };

  /** A scene is made when it is asked for, and the timers of the one before stop there and then. */
  constructor(
    readonly viewport: Viewport,
    readonly sceneManager: SceneManager,
  ) {
    TimerManager.getInstance().clearTimers();
    lacks(this.sceneGraph, "SceneGraph", "addNode getNodesAt getVisibleSet");
  }

  initScene(options?: object): void;
  initScene(): void {}
  loadScene(): void {}
  startScene(): void {}
  updateScene(deltaT: number): void;
  updateScene(): void {}
  unloadScene(): void {}

  addLayer(name: string, depth?: number): Layer {
    return this.keepLayer(this.layers, new Layer(this, name, depth));
  }

  addUILayer(name: string): Layer {
    return this.keepLayer(this.uiLayers, new UILayer(this, name));
  }

  getLayer(name: string): Layer {
    const found = this.layers.get(name) ?? this.uiLayers.get(name);
    if (found) return found;
    const names = [...this.layers.keys(), ...this.uiLayers.keys()];
    const advice = didYouMean(String(name), names) || " Add it first, with addLayer.";
    throw new StudentMistake(`This scene has no layer called ${inspect(name)}.${advice}`);
  }

  isUILayer(name: string): boolean {
    return this.uiLayers.has(name);
  }

  getViewport(): Viewport {
    return this.viewport;
  }

  getViewScale(): number {
    return 1;
  }

  getViewTranslation(): Vec2 {
    return this.viewport.getOrigin();
  }

  getWorldSize(): Vec2 {
    return this.worldSize;
  }

  getSceneGraph(): object {
    return this.sceneGraph;
  }

  setRunning(running: boolean): void {
    this.running = running;
  }

  isRunning(): boolean {
    return this.running;
  }

  /** The node is no longer drawn. Its AI goes on. */
  remove(node: GameNode): void {
    const others = <Node extends GameNode>(all: Node[]): Node[] => all.filter((it) => it !== node);
    this.allNodes = others(this.allNodes);
    this.worldNodes = others(this.worldNodes);
    this.labelNodes = others(this.labelNodes);
  }

  update(deltaT: number): void {
    this.updateScene(deltaT);
    TimerManager.getInstance().update(deltaT);
    const { actorNodes, allNodes, labelNodes } = this;
    for (let at = 0, count = actorNodes.length; at < count; at++) {
      if (actorNodes[at].aiActive) actorNodes[at]._ai?.update(deltaT);
    }
    for (let at = 0, count = allNodes.length; at < count; at++) {
      const node = allNodes[at];
      if (node.moving && node.hasPhysics && node.active && !node.isStatic) glide(node, allNodes);
      while (node.ownReceiver?.hasNextEvent()) node.ai.handleEvent(node.receiver.getNextEvent());
      node.ownTweens?.update(deltaT);
    }
    const { x, y } = Input.getMousePosition();
    const isClick = Input.isMouseJustPressed();
    for (const label of labelNodes) if (!label.layer.isPaused()) label.followMouse(x, y, isClick);
    this.viewport.recenter();
  }

  render(): void {
    const world = this.worldNodes.filter((node) => node.visible && !node.layer.isHidden());
    const overlay = this.uiLayers.keys().flatMap((name) => {
      const layer = this.uiLayers.get(name);
      return layer.isHidden() ? [] : (layer.getItems() as CanvasNode[]);
    });
    const labels = [...world, ...overlay].filter((node) => node instanceof Label);
    for (const node of world) {
      useHitShape(hitShapeOf(node));
      draw(node);
    }
    useHitShape("none");
    for (const label of labels) label.drawHairline();
    overlay.forEach(draw);
    for (const label of labels) label.drawText();
  }

  destroy(): void {
    const nodes = this.allNodes;
    // With the lists empty, no node has to search them.
    Object.assign(this, { allNodes: [], worldNodes: [], labelNodes: [], actorNodes: [] });
    for (const node of nodes) node.destroy();
    this.receiver.destroy();
  }

  private keepLayer(shelf: StringMap<Layer>, layer: Layer): Layer {
    const name = layer.getName();
    if (this.layers.has(name) || this.uiLayers.has(name)) {
      throw new StudentMistake(`This scene already has a layer called ${inspect(name)}.`);
    }
    shelf.add(name, layer);
    return layer;
  }
}
lacks(
  Scene.prototype,
  "Scene",
  "addParallaxLayer isParallaxLayer parallaxLayers getTilemap tilemaps generateId sceneOptions " +
    "getPhysicsManager physicsManager getNavigationManager navManager getAIManager aiManager " +
    "renderingManager",
);

function hitShapeOf({ collisionShape }: CanvasNode): HitShape {
  return !collisionShape ? "none" : collisionShape instanceof Circle ? "circle" : "box";
}

function draw(node: CanvasNode): void {
  node.settleShape();
  if (node.customShaderKey === undefined) node.draw();
  else drawWithShader(node.customShaderKey, node);
}

/** Physics, as far as moving freely goes. */
function glide(node: GameNode, all: GameNode[]): void {
  node.finishMove();
  const box = node.collisionShape?.getBoundingRect();
  const blocks = (other: GameNode): boolean =>
    other !== node &&
    Boolean(other.active && other.isCollidable) &&
    Boolean(other.collisionShape && box?.overlapArea(other.collisionShape));
  if (all.some(blocks)) refuse("physics in which one body stops another");
}
