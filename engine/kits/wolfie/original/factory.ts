import { inspect, StudentMistake } from "../../stage";
import { Vec2 } from "../vec2";
import type { CanvasNode } from "./canvas-node";
import { GraphicType, Rect } from "./graphics";
import { lacks, refuse } from "./lacking";
import { UILayer } from "./layer";
import { images, spritesheets } from "./resources";
import type { Scene } from "./scene";
import { AnimatedSprite, Sprite } from "./sprites";
import { Button, Label, UIElementType } from "./ui";

type Options = Record<string, unknown> | undefined;

/** A scene's `add`. */
export class Factory {
  constructor(private readonly scene: Scene) {}

  sprite(key: string, layer: string): Sprite {
    return this.place(new Sprite(images.find(key)), layer);
  }

  animatedSprite(key: string, layer: string): AnimatedSprite {
    return this.place(new AnimatedSprite(spritesheets.find(key)), layer);
  }

  graphic(type: string, layer: string, options: Options): Rect {
    if (type !== GraphicType.RECT) refuseType("GraphicType", GraphicType, type);
    return this.place(new Rect(vector(options, "position"), vector(options, "size")), layer);
  }

  uiElement(type: string, layer: string, options: Options): Label {
    const kind = type === UIElementType.BUTTON ? Button : Label;
    if (kind === Label && type !== UIElementType.LABEL) {
      refuseType("UIElementType", UIElementType, type);
    }
    if (typeof options?.text !== "string") throw missing("text", "a string", options?.text);
    const label = this.place(new kind(vector(options, "position"), options.text), layer);
    this.scene.labelNodes.push(label);
    return label;
  }

  private place<Node extends CanvasNode>(node: Node, layerName: string): Node {
    const layer = this.scene.getLayer(layerName);
    node.scene = this.scene;
    layer.addNode(node);
    if (!(layer instanceof UILayer)) this.scene.worldNodes.push(node);
    this.scene.allNodes.push(node);
    return node;
  }
}
lacks(Factory.prototype, "add", "tilemap");

function vector(options: Options, name: string): Vec2 {
  const value = options?.[name];
  if (value instanceof Vec2) return value;
  throw missing(name, "a Vec2", value);
}

function missing(name: string, kind: string, value: unknown): StudentMistake {
  return new StudentMistake(
    `This node's options need ${kind} as "${name}", not ${inspect(value, 1)}.`,
  );
}

function refuseType(list: string, known: object, type: string): never {
  if (Object.values(known).includes(type)) refuse(`${list}.${type}`);
  throw new StudentMistake(`${inspect(type)} is no ${list}.`);
}
