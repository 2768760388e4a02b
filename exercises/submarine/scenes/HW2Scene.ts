import {
  AABB,
  BasicRecording,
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
  /** Whether this game is to be recorded. */
  private recording = false;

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
    super.startScene();
    this.receiver.subscribe(HW2Events.SHOOT_LASER);
    this.receiver.subscribe(HW2Events.FIRING_LASER);
    this.receiver.subscribe(HW2Events.CHARGE_CHANGE);
    this.receiver.subscribe(HW2Events.DEAD);
    // TODO (2.1, 2.2): listen for changes to the player's health and air.
    // TODO (6): make this game's random numbers repeatable, and start recording it.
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
    // TODO (5.1, 5.2): nothing calls wrapPlayer or lockPlayer yet.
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

  /** Called when the game-over screen is about to take this scene's place. */
  public override unloadScene(): void {
    // TODO (6): a recording must be stopped before it can be played: here, or when the player dies.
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
      // TODO (2.1, 2.2): pass changes on to handleHealthChange and handleAirChange.
      default:
        throw new Error(`HW2Scene.handleEvent has no case for ${event.type}.`);
    }
  }

  /**
   * Pops each bubble that the player overlaps, for one unit of air.
   * @returns how many bubbles were popped on this tick
   */
  public handleBubblePlayerCollisions(): number {
    // TODO (3.2)
    return 0;
  }

  /**
   * Tests a box against a circle.
   * @param aabb the box
   * @param circle the circle
   * @returns whether they overlap
   */
  public static checkAABBtoCircleCollision(aabb: AABB, circle: Circle): boolean {
    // TODO (3.2)
    return false;
  }

  /** Brings a bubble out of the pool, into the padding below the screen, if one is free. */
  protected spawnBubble(): void {
    // TODO (4.1)
  }

  /**
   * Sends a node back to its pool if it is past the padding, on any side.
   * @param node a mine or a bubble
   */
  public handleScreenDespawn(node: CanvasNode): void {
    // TODO (4.2)
  }

  /**
   * Moves a player whose centre has crossed the top or the bottom edge to the opposite edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected wrapPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    // TODO (5.1)
  }

  /**
   * Keeps the whole of the player's sprite between the left and the right edge.
   * @param player the player's sprite
   * @param viewportCenter the centre of the screen
   * @param viewportHalfSize half the screen's width and height
   */
  protected lockPlayer(player: CanvasNode, viewportCenter: Vec2, viewportHalfSize: Vec2): void {
    // TODO (5.2)
  }
}
