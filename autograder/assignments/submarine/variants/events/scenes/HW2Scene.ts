import {
  AABB,
  Circle,
  GameEventType,
  MathUtils,
  RandUtils,
  Vec2,
  type CanvasNode,
  type GameEvent,
} from "arcade-workbench/wolfie";
import BaseScene from "../given/BaseScene";
import { HW2Events } from "../HW2Events";

/** The game. given/BaseScene.ts has the fields and the methods that it inherits. */
export default class HW2Scene extends BaseScene {
  /** The seed for this game's random numbers. */
  private seed = "";
  /** The ids of the bubbles that were caught and have yet to hide themselves. */
  private readonly popping = new Set<number>();

  /**
   * Keeps what the menu, or a replay, starts this scene with.
   * @param options the seed
   */
  public override initScene(options: { seed?: string }): void {
    this.seed = options.seed ?? RandUtils.randomSeed();
  }

  /** Builds the world and starts listening. */
  public override startScene(): void {
    super.startScene();
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.FIRING_LASER);
    this.receiver.subscribe(HW2Events.CHARGE_CHANGE);
    this.receiver.subscribe(HW2Events.DEAD);
    this.receiver.subscribe([
      HW2Events.HULL_CHANGED,
      HW2Events.TANK_CHANGED,
      HW2Events.BUBBLE_POPPED,
    ]);
    RandUtils.seed = this.seed;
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
    this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
    this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
    this.handleMinePlayerCollisions();
    this.bubblesPopped += this.handleBubblePlayerCollisions();
    this.handleTimers();

    for (const mine of this.mines) {
      if (mine.visible) this.handleScreenDespawn(mine);
    }
    for (const bubble of this.bubbles) {
      if (bubble.visible) this.handleScreenDespawn(bubble);
    }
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
      case HW2Events.HULL_CHANGED:
        this.handleHealthChange(event.data.get("hull"), event.data.get("fullHull"));
        break;
      case HW2Events.TANK_CHANGED:
        this.handleAirChange(event.data.get("tank"), event.data.get("fullTank"));
        break;
      case HW2Events.BUBBLE_POPPED:
        this.popping.delete(event.data.get("poppedId"));
        break;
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
    let caught = 0;
    for (const bubble of this.bubbles) {
      // A caught bubble is still visible on the next tick, since its AI runs after this.
      if (!bubble.visible || this.popping.has(bubble.id)) continue;
      if (!HW2Scene.checkAABBtoCircleCollision(hull, bubble.collisionShape as Circle)) continue;
      this.popping.add(bubble.id);
      this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION, { bubbleId: bubble.id, oxygen: 1 });
      this.playSound("bubble");
      caught += 1;
    }
    return caught;
  }

  /**
   * Tests a box against a circle.
   * @param aabb the box
   * @param circle the circle
   * @returns whether they overlap
   */
  public static checkAABBtoCircleCollision(aabb: AABB, circle: Circle): boolean {
    const nearest = new Vec2(
      MathUtils.clamp(circle.center.x, aabb.left, aabb.right),
      MathUtils.clamp(circle.center.y, aabb.top, aabb.bottom),
    );
    return nearest.distanceSqTo(circle.center) <= circle.radius * circle.radius;
  }

  /** Brings a bubble out of the pool, into the padding below the screen, if one is free. */
  protected spawnBubble(): void {
    const bubble = this.bubbles.find((one) => !one.visible);
    if (!bubble) return;
    const { left, right, bottom } = this.viewport.getView();
    this.popping.delete(bubble.id);
    bubble.position.copy(RandUtils.randVec(left, right, bottom, bottom + this.worldPadding.y));
    bubble.visible = true;
    bubble.setAIActive(true, {});
    this.bubbleSpawnTimer.start();
  }

  /**
   * Sends a node back to its pool if it is past the padding, on any side.
   * @param node a mine or a bubble
   */
  public handleScreenDespawn(node: CanvasNode): void {
    const reach = this.viewport.getHalfSize().clone().add(this.worldPadding);
    const world = new AABB(this.viewport.getCenter().clone(), reach);
    if (!world.containsPoint(node.position)) node.visible = false;
  }

  /**
   * Moves a player whose centre has crossed the top or the bottom edge to the opposite edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected wrapPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const offset = player.position.y - viewportCenter.y;
    if (Math.abs(offset) > viewportHalfSize.y) {
      player.position.y -= Math.sign(offset) * 2 * viewportHalfSize.y;
    }
  }

  /**
   * Keeps the whole of the player's sprite between the left and the right edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected lockPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const room = viewportHalfSize.x - player.sizeWithZoom.x;
    player.position.x = MathUtils.clamp(
      player.position.x,
      viewportCenter.x - room,
      viewportCenter.x + room,
    );
  }
}
