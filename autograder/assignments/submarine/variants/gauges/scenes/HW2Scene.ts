import {
  GameEventType,
  RandUtils,
  type AABB,
  type Circle,
  type GameEvent,
} from "arcade-workbench/wolfie";
import type BubbleBehavior from "../ai/BubbleBehavior";
import { HW2Events } from "../HW2Events";
import BoundedScene from "./BoundedScene";

/** The game. given/BaseScene.ts has the fields and the methods that it inherits. */
export default class HW2Scene extends BoundedScene {
  /**
   * Seeds the random numbers with what the menu, or a replay, starts this scene with.
   * @param options the seed, as `dive`
   */
  public override initScene(options: { dive?: string }): void {
    RandUtils.seed = options.dive ?? RandUtils.randomSeed();
  }

  /** Builds the world and starts listening. */
  public override startScene(): void {
    super.startScene();
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.FIRING_LASER);
    this.receiver.subscribe(HW2Events.CHARGE_CHANGE);
    this.receiver.subscribe(HW2Events.DEAD);
    this.receiver.subscribe(HW2Events.GAUGE_MOVED);
  }

  /**
   * Runs one tick. The AIs run after this.
   * @param deltaT the seconds since the last tick
   */
  public override updateScene(deltaT: number): void {
    this.timePassed += deltaT;
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }

    this.moveBackgrounds(deltaT);
    this.handleMinePlayerCollisions();
    this.bubblesPopped += this.handleBubblePlayerCollisions();
    this.handleTimers();

    for (const node of [...this.bubbles, ...this.mines]) {
      if (node.visible) this.handleScreenDespawn(node);
    }

    const { center, halfSize } = this.viewport.getView();
    this.lockPlayer(this.player, center, halfSize);
    this.wrapPlayer(this.player, center, halfSize);
  }

  /**
   * Reacts to one event from this scene's receiver.
   * @param event the event
   */
  protected handleEvent(event: GameEvent): void {
    switch (event.type) {
      case HW2Events.SHOOT_LASER:
        this.spawnLaser(event.data.get("src"));
        break;
      case HW2Events.FIRING_LASER:
        this.minesDestroyed += this.handleMineLaserCollisions(event.data.get("laser"), this.mines);
        break;
      case HW2Events.CHARGE_CHANGE:
        this.handleChargeChange(event.data.get("curchrg"), event.data.get("maxchrg"));
        break;
      case HW2Events.DEAD:
        this.gameOverTimer.start();
        this.emitter.fireEvent(GameEventType.STOP_RECORDING);
        break;
      case HW2Events.GAUGE_MOVED: {
        const bar = event.data.get("gauge") === "air" ? "handleAirChange" : "handleHealthChange";
        this[bar](event.data.get("now"), event.data.get("most"));
        break;
      }
      default:
        throw new Error(`HW2Scene.handleEvent has no case for ${event.type}.`);
    }
  }

  /**
   * Pops each bubble that the player overlaps, for one unit of air.
   * @returns how many bubbles were popped on this tick
   */
  public handleBubblePlayerCollisions(): number {
    const hull = this.player.collisionShape as AABB;
    let count = 0;
    for (const { visible, collisionShape, ai } of this.bubbles) {
      if (!visible || !HW2Scene.checkAABBtoCircleCollision(hull, collisionShape as Circle))
        continue;
      if ((ai as BubbleBehavior).claim()) count += 1;
    }
    if (count > 0) {
      this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION, { count });
      this.playSound("bubble");
    }
    return count;
  }

  /**
   * Tests a box against a circle.
   * @param aabb the box
   * @param circle the circle
   * @returns whether they overlap
   */
  public static checkAABBtoCircleCollision(aabb: AABB, circle: Circle): boolean {
    const gapX = Math.max(0, Math.abs(circle.x - aabb.x) - aabb.hw);
    const gapY = Math.max(0, Math.abs(circle.y - aabb.y) - aabb.hh);
    return Math.hypot(gapX, gapY) <= circle.r;
  }
}
