import {
  AABB,
  BasicRecording,
  Circle,
  GameEventType,
  RandUtils,
  Vec2,
  type CanvasNode,
  type GameEvent,
} from "arcade-workbench/wolfie";
import type PlayerController from "../ai/PlayerController";
import BaseScene from "../given/BaseScene";
import { HW2Events } from "../HW2Events";

/** The game. given/BaseScene.ts has the fields and the methods that it inherits. */
export default class HW2Scene extends BaseScene {
  /** The seed for this game's random numbers. */
  private seed = "";
  /** Whether this game is to be recorded. */
  private recording = false;
  private controller!: PlayerController;

  /**
   * Keeps what the menu, or a replay, starts this scene with.
   * @param options the seed, and whether to record
   */
  public override initScene(options: { seed?: string; recording?: boolean }): void {
    this.seed = options.seed ?? RandUtils.randomSeed();
    this.recording = options.recording ?? false;
  }

  /** Builds the world and starts listening. */
  public override startScene(): void {
    RandUtils.seed = this.seed;
    super.startScene();
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.FIRING_LASER);
    this.receiver.subscribe(HW2Events.CHARGE_CHANGE);
    this.receiver.subscribe(HW2Events.DEAD);
    this.controller = this.player.ai as PlayerController;
    this.controller.afterMove = () => this.confinePlayer();
    if (this.recording) {
      const recording = new BasicRecording(HW2Scene, { seed: this.seed, recording: false });
      this.emitter.fireEvent(GameEventType.START_RECORDING, { recording });
    }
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
    this.handleHealthChange(this.controller.currentHealth, this.controller.maxHealth);
    this.handleAirChange(this.controller.currentAir, this.controller.maxAir);

    for (const mine of this.mines) {
      if (mine.visible) this.handleScreenDespawn(mine);
    }
    for (const bubble of this.bubbles) {
      if (bubble.visible) this.handleScreenDespawn(bubble);
    }
  }

  /** Called when the game-over screen is about to take this scene's place. */
  public override unloadScene(): void {
    if (this.recording) this.emitter.fireEvent(GameEventType.STOP_RECORDING);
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
    const caught = this.bubbles.filter(
      (bubble) =>
        bubble.visible &&
        HW2Scene.checkAABBtoCircleCollision(hull, bubble.collisionShape as Circle),
    );
    for (const bubble of caught) bubble.visible = false;
    if (caught.length > 0) this.controller.addAir(caught.length);
    return caught.length;
  }

  /**
   * Tests a box against a circle.
   * @param aabb the box
   * @param circle the circle
   * @returns whether they overlap
   */
  public static checkAABBtoCircleCollision(aabb: AABB, circle: Circle): boolean {
    const gapX = Math.abs(circle.x - aabb.x) - aabb.hw;
    const gapY = Math.abs(circle.y - aabb.y) - aabb.hh;
    // The centre is inside the box, above or below it, beside it, or off a corner.
    if (gapX <= 0 && gapY <= 0) return true;
    if (gapX <= 0) return gapY < circle.r;
    if (gapY <= 0) return gapX < circle.r;
    return Math.hypot(gapX, gapY) < circle.r;
  }

  /** Brings a bubble out of the pool, into the padding below the screen, if one is free. */
  protected spawnBubble(): void {
    const free = this.bubbles.filter((one) => !one.visible);
    if (free.length === 0) return;
    const bubble = free[RandUtils.randInt(0, free.length)];
    const view = this.viewport.getView();
    bubble.position.x = RandUtils.randFloat(view.left, view.right);
    bubble.position.y = view.bottom + RandUtils.random() * this.worldPadding.y;
    bubble.visible = true;
    this.bubbleSpawnTimer.start(RandUtils.randInt(450, 750));
  }

  /**
   * Sends a node back to its pool if it is past the padding, on any side.
   * @param node a mine or a bubble
   */
  public handleScreenDespawn(node: CanvasNode): void {
    const view = this.viewport.getView();
    const body = node.boundary;
    const { x: padX, y: padY } = this.worldPadding;
    const pastSide = body.right < view.left - padX || body.left > view.right + padX;
    const pastEnd = body.bottom < view.top - padY || body.top > view.bottom + padY;
    if (pastSide || pastEnd) node.visible = false;
  }

  /**
   * Moves a player whose centre has crossed the top or the bottom edge to the opposite edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected wrapPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const top = viewportCenter.y - viewportHalfSize.y;
    const bottom = viewportCenter.y + viewportHalfSize.y;
    if (player.position.y < top) player.position.y = bottom;
    else if (player.position.y > bottom) player.position.y = top;
  }

  /**
   * Keeps the whole of the player's sprite between the left and the right edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected lockPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const halfWidth = (player.size.x * player.scale.x) / 2;
    const least = viewportCenter.x - viewportHalfSize.x + halfWidth;
    const most = viewportCenter.x + viewportHalfSize.x - halfWidth;
    if (player.position.x < least) player.position.x = least;
    else if (player.position.x > most) player.position.x = most;
  }

  /** Wraps and locks the player. The controller calls this on every tick, after it has moved. */
  private confinePlayer(): void {
    const center = this.viewport.getCenter();
    const halfSize = this.viewport.getHalfSize();
    this.lockPlayer(this.player, center, halfSize);
    this.wrapPlayer(this.player, center, halfSize);
  }
}
