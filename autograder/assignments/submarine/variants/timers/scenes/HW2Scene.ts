import {
  AABB,
  BasicRecording,
  Circle,
  GameEventType,
  MathUtils,
  RandUtils,
  Timer,
  Vec2,
  type CanvasNode,
  type GameEvent,
} from "arcade-workbench/wolfie";
import type { PlayerStatus } from "../ai/PlayerController";
import BaseScene from "../given/BaseScene";
import { HW2Events } from "../HW2Events";
import { closestPoint, paddedSize } from "../util/Geometry";

/** The game. given/BaseScene.ts has the fields and the methods that it inherits. */
export default class HW2Scene extends BaseScene {
  /** The seed for this game's random numbers. */
  private seed = "";
  /** Whether this game is to be recorded. */
  private recording = false;

  /**
   * Keeps what the menu, or a replay, starts this scene with.
   * @param options the seed, and whether to record
   */
  public override initScene(options: { seed?: string; recording?: boolean }): void {
    this.seed = options.seed ?? RandUtils.randomSeed();
    this.recording = options.recording ?? false;
    RandUtils.seed = this.seed;
  }

  /** Builds the world and starts listening. */
  public override startScene(): void {
    super.startScene();
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.FIRING_LASER);
    this.receiver.subscribe(HW2Events.CHARGE_CHANGE);
    this.receiver.subscribe(HW2Events.DEAD);
    this.receiver.subscribe(HW2Events.PLAYER_STATUS);
    if (this.recording) {
      this.emitter.fireEvent(GameEventType.START_RECORDING, {
        recording: new BasicRecording(HW2Scene, { seed: this.seed }),
      });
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

    for (const mine of this.mines) {
      if (mine.visible) this.handleScreenDespawn(mine);
    }
    for (const bubble of this.bubbles) {
      if (bubble.visible) this.handleScreenDespawn(bubble);
    }

    this.wrapPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
    this.lockPlayer(this.player, this.viewport.getCenter(), this.viewport.getHalfSize());
  }

  /** Called when the game-over screen is about to take this scene's place. */
  public override unloadScene(): void {
    this.emitter.fireEvent(GameEventType.STOP_RECORDING, {});
  }

  /** Starts the wait for the first mine, and for the first bubble at this game's own pace. */
  protected override initTimers(): void {
    this.bubbleSpawnTimer = new Timer(1500);
    super.initTimers();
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
        if (!this.gameOverTimer.hasRun() && this.gameOverTimer.isStopped()) {
          this.gameOverTimer.start();
        }
        break;
      case HW2Events.PLAYER_STATUS: {
        const status: PlayerStatus = event.data.get("status");
        this.handleHealthChange(status.health, status.maxHealth);
        this.handleAirChange(status.air, status.maxAir);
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
    let collisions = 0;
    for (const bubble of this.bubbles) {
      if (
        bubble.visible &&
        HW2Scene.checkAABBtoCircleCollision(
          this.player.collisionShape.getBoundingRect(),
          bubble.collisionShape.getBoundingCircle(),
        )
      ) {
        bubble.visible = false;
        this.emitter.fireEvent(HW2Events.PLAYER_BUBBLE_COLLISION, { id: bubble.id });
        this.emitter.fireEvent(GameEventType.PLAY_SOUND, {
          key: "bubble",
          loop: false,
          holdReference: false,
        });
        collisions++;
      }
    }
    return collisions;
  }

  /**
   * Tests a box against a circle.
   * @param aabb the box
   * @param circle the circle
   * @returns whether they overlap
   */
  public static checkAABBtoCircleCollision(aabb: AABB, circle: Circle): boolean {
    return circle.containsPoint(closestPoint(aabb, circle.center));
  }

  /** Brings a bubble out of the pool, into the padding below the screen, if one is free. */
  protected spawnBubble(): void {
    const bubble = this.bubbles.find((one) => !one.visible);
    if (bubble) {
      bubble.visible = true;
      const size = this.viewport.getHalfSize().scaled(2);
      bubble.position.copy(RandUtils.randVec(0, size.x, size.y, size.y + this.worldPadding.y));
      bubble.setAIActive(true, {});
      this.bubbleSpawnTimer.reset();
      this.bubbleSpawnTimer.start();
    }
  }

  /**
   * Sends a node back to its pool if it is past the padding, on any side.
   * @param node a mine or a bubble
   */
  public handleScreenDespawn(node: CanvasNode): void {
    const size = paddedSize(this.viewport.getHalfSize(), this.worldPadding);
    const min = this.viewport.getOrigin().clone().sub(this.worldPadding);
    const max = min.clone().add(size);
    const { x, y } = node.position;
    if (x < min.x || x > max.x || y < min.y || y > max.y) {
      node.visible = false;
    }
  }

  /**
   * Moves a player whose centre has crossed the top or the bottom edge to the opposite edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected wrapPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const view = new AABB(viewportCenter.clone(), viewportHalfSize.clone());
    if (player.position.y < view.top) {
      player.position.set(player.position.x, view.bottom);
    } else if (player.position.y > view.bottom) {
      player.position.set(player.position.x, view.top);
    }
  }

  /**
   * Keeps the whole of the player's sprite between the left and the right edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected lockPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    const halfWidth = player.boundary.getHalfSize().x;
    const left = viewportCenter.x - viewportHalfSize.x;
    const right = viewportCenter.x + viewportHalfSize.x;
    player.positionX = MathUtils.clamp(player.positionX, left + halfWidth, right - halfWidth);
  }
}
