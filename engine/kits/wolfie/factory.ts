import { inspect, StudentMistake } from "../stage";
import { Graphic, GraphicType } from "./graphic";
import { loaded } from "./loader";
import type { Scene } from "./scene";
import { AnimatedSprite, Sprite } from "./sprites";
import { Button, Label, UIElementType } from "./ui";
import { Vec2 } from "./vec2";

interface Placing {
  position?: Vec2;
  size?: Vec2;
}

/** A scene's `add`. Each method makes a node, puts it on the named layer, and returns it. */
export class Factory {
  /** @internal Every button that was made, in order. */
  readonly buttons: Button[] = [];

  constructor(private readonly scene: Scene) {}

  sprite(key: string, layer: string): Sprite {
    return new Sprite(this.scene.getLayer(layer), loaded.images.find(key));
  }

  animatedSprite(key: string, layer: string): AnimatedSprite {
    return new AnimatedSprite(this.scene.getLayer(layer), loaded.spritesheets.find(key));
  }

  graphic(type: typeof GraphicType.RECT, layer: string, options: Placing = {}): Graphic {
    if (type !== GraphicType.RECT) throw unknownType("GraphicType", type, GraphicType);
    return placed(new Graphic(this.scene.getLayer(layer)), options);
  }

  uiElement(type: "BUTTON", layer: string, options?: Placing & { text?: string }): Button;
  uiElement(type: "LABEL", layer: string, options?: Placing & { text?: string }): Label;
  uiElement(type: string, layer: string, options: Placing & { text?: string } = {}): Label {
    if (!Object.hasOwn(UIElementType, type))
      throw unknownType("UIElementType", type, UIElementType);
    const kind = type === UIElementType.BUTTON ? Button : Label;
    const element = placed(new kind(this.scene.getLayer(layer)), options);
    element.text = options.text ?? "";
    if (element instanceof Button) this.buttons.push(element);
    return element;
  }
}

function placed<Node extends Graphic | Label>(node: Node, { position, size }: Placing): Node {
  node.position.copy(position ?? Vec2.ZERO);
  node.size.copy(size ?? Vec2.ZERO);
  return node;
}

function unknownType(list: string, type: unknown, known: object): StudentMistake {
  return new StudentMistake(
    `${inspect(type)} is no ${list}. The kit has: ${Object.keys(known).join(", ")}.`,
  );
}
