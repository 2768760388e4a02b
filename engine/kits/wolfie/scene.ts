import type { HitShape } from "../../core/frame";
import { didYouMean } from "../../core/suggest";
import { inspect, StudentMistake, useHitShape } from "../stage";
import { Emitter, Receiver } from "./events";
import { Factory } from "./factory";
import { Layer } from "./layer";
import { loader } from "./loader";
import type { SceneManager } from "./scene-manager";
import { runTimers } from "./timer";
import { workButtons } from "./ui";
import type { Viewport } from "./viewport";

const UI_DEPTH = Number.MAX_SAFE_INTEGER;
const SCREEN_CORNER = { x: 0, y: 0 };

/** One screen of a game. Extend it, and override the five methods whose names end in "Scene". */
export class Scene {
  readonly add: Factory = new Factory(this);
  readonly load = loader;
  readonly emitter = new Emitter();
  readonly receiver = new Receiver();
  /** Back to front. The name keeps clear of a subclass's own fields. */
  private readonly layersByDepth: Layer[] = [];

  constructor(
    readonly viewport: Viewport,
    readonly sceneManager: SceneManager,
  ) {}

  /** Called first, with what `changeToScene` or the recording was given. */
  initScene(options: object): void;
  initScene(): void {}

  /** Called second, to load pictures, sounds and shaders. */
  loadScene(): void {}

  /** Called third, to make the layers and the nodes. */
  startScene(): void {}

  /** Called on every tick, before the timers and the AIs. `deltaT` is in seconds. */
  updateScene(deltaT: number): void;
  updateScene(): void {}

  /** Called when the scene ends. */
  unloadScene(): void {}

  addLayer(name: string, depth: number = 0): Layer {
    if (this.layersByDepth.some((layer) => layer.name === name)) {
      throw new StudentMistake(`This scene already has a layer called ${inspect(name)}.`);
    }
    const layer = new Layer(this, name, depth);
    this.layersByDepth.push(layer);
    this.layersByDepth.sort((one, other) => one.depth - other.depth);
    return layer;
  }

  /** Adds a layer that lies over all the ordinary ones. */
  addUILayer(name: string): Layer {
    return this.addLayer(name, UI_DEPTH);
  }

  getLayer(name: string): Layer {
    const found = this.layersByDepth.find((layer) => layer.name === name);
    if (found) return found;
    const names = this.layersByDepth.map((layer) => layer.name);
    const advice = didYouMean(String(name), names) || " Add it first, with addLayer.";
    throw new StudentMistake(`This scene has no layer called ${inspect(name)}.${advice}`);
  }

  getViewport(): Viewport {
    return this.viewport;
  }

  /** Runs one tick and leaves the drawing to `render`. The game loop calls it. */
  update(deltaT: number): void {
    this.updateScene(deltaT);
    runTimers();
    const layers = this.layersByDepth;
    for (let place = 0; place < layers.length; place++) {
      const { nodes } = layers[place];
      for (let at = 0; at < nodes.length; at++) {
        const node = nodes[at];
        if (node.aiActive) node.ai.update(deltaT);
      }
    }
    if (this.add.buttons.length > 0) workButtons(this.add.buttons);
    this.viewport.recenter();
  }

  /** The game loop calls it. */
  render(): void {
    const corner = this.viewport.getOrigin();
    let inUse: HitShape = "box";
    const layers = this.layersByDepth;
    for (let place = 0; place < layers.length; place++) {
      const layer = layers[place];
      if (layer.isHidden()) continue;
      const { nodes } = layer;
      const isUI = layer.depth === UI_DEPTH;
      const origin = isUI ? SCREEN_CORNER : corner;
      for (let at = 0; at < nodes.length; at++) {
        const node = nodes[at];
        if (!node.visible) continue;
        const hitShape: HitShape = isUI ? "none" : node.hitShape;
        if (hitShape !== inUse) useHitShape((inUse = hitShape));
        node.draw(origin);
      }
    }
  }

  /** The game loop calls it, after `unloadScene`. */
  destroy(): void {
    for (const node of this.layersByDepth.flatMap((layer) => layer.nodes)) node.destroy();
    this.receiver.destroy();
  }
}
