// Making nodes costs time, so the game makes a few at the start and uses them again and again.
// A hidden node is "in the pool": it is free to be spawned.
import {
  AABB,
  Circle,
  Color,
  GraphicType,
  Vec2,
  type AnimatedSprite,
  type Graphic,
  type Scene,
} from "arcade-workbench/wolfie";
import BubbleBehavior from "../ai/BubbleBehavior";
import MineBehavior from "../ai/MineBehavior";
import { BUBBLE_RADIUS, HW2Layers, HW2Shaders } from "./constants";
import LaserBehavior from "./LaserBehavior";

/**
 * Makes a hidden bubble.
 * @param scene the scene that it belongs to
 * @returns the bubble
 */
export function makeBubble(scene: Scene): Graphic {
  const size = new Vec2(2 * BUBBLE_RADIUS, 2 * BUBBLE_RADIUS);
  const bubble = scene.add.graphic(GraphicType.RECT, HW2Layers.PRIMARY, { size });
  bubble.visible = false;
  bubble.color = new Color(175, 255, 255);
  bubble.useCustomShader(HW2Shaders.BUBBLE);
  bubble.setCollisionShape(new Circle(Vec2.ZERO, BUBBLE_RADIUS));
  bubble.addAI(BubbleBehavior);
  return bubble;
}

/**
 * Makes a hidden mine.
 * @param scene the scene that it belongs to
 * @returns the mine
 */
export function makeMine(scene: Scene): AnimatedSprite {
  const mine = scene.add.animatedSprite("mine", HW2Layers.PRIMARY);
  mine.visible = false;
  mine.scale.set(0.3, 0.3);
  mine.setCollisionShape(new AABB(Vec2.ZERO, mine.sizeWithZoom));
  mine.addAI(MineBehavior);
  return mine;
}

/**
 * Makes a hidden laser beam.
 * @param scene the scene that it belongs to
 * @returns the beam
 */
export function makeLaser(scene: Scene): Graphic {
  const laser = scene.add.graphic(GraphicType.RECT, HW2Layers.BACKGROUND);
  laser.visible = false;
  laser.useCustomShader(HW2Shaders.LASER);
  laser.addAI(LaserBehavior);
  return laser;
}
