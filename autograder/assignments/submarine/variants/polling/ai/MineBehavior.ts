import {
  Receiver,
  Vec2,
  type AI,
  type AnimatedSprite,
  type GameEvent,
} from "arcade-workbench/wolfie";
import { HW2Events } from "../HW2Events";

export const MineAnimations = { IDLE: "IDLE", EXPLODING: "EXPLODING" } as const;

/** Drifts a mine to the left, and blows it up. Every mine hears every mine's events. */
export default class MineBehavior implements AI {
  private owner!: AnimatedSprite;
  private receiver = new Receiver();
  private direction = Vec2.LEFT;
  private speed = 100;

  /**
   * Takes charge of a mine.
   * @param owner the mine's sprite
   */
  public initializeAI(owner: AnimatedSprite): void {
    this.owner = owner;
    this.receiver.subscribe(HW2Events.LASER_MINE_COLLISION);
    this.receiver.subscribe(HW2Events.MINE_EXPLODED);
    this.receiver.subscribe(HW2Events.PLAYER_MINE_COLLISION);
    this.activate();
  }

  /**
   * Makes the mine as good as new, each time that it comes out of the pool.
   */
  public activate(): void {
    this.owner.animation.play(MineAnimations.IDLE, true);
    this.receiver.ignoreEvents();
  }

  /**
   * Runs one tick.
   * @param deltaT the seconds since the last tick
   */
  public update(deltaT: number): void {
    while (this.receiver.hasNextEvent()) {
      this.handleEvent(this.receiver.getNextEvent());
    }
    if (this.owner.visible) {
      this.owner.position.add(this.direction.scaled(this.speed * deltaT));
    }
  }

  /**
   * Reacts to one event from this AI's receiver.
   * @param event the event
   */
  public handleEvent(event: GameEvent): void {
    switch (event.type) {
      case HW2Events.LASER_MINE_COLLISION:
        this.handleLaserMineCollision(event);
        break;
      case HW2Events.MINE_EXPLODED:
        this.handleMineExploded(event);
        break;
      case HW2Events.PLAYER_MINE_COLLISION:
        this.handlePlayerMineCollision(event);
        break;
      default:
        throw new Error(`MineBehavior.handleEvent has no case for ${event.type}.`);
    }
  }

  /** Stops listening when the scene ends. */
  public destroy(): void {
    this.receiver.destroy();
  }

  /**
   * Explodes, if this is the mine that the beam hit.
   * @param event the LASER_MINE_COLLISION event
   */
  protected handleLaserMineCollision(event: GameEvent): void {
    if (event.data.get("mineId") !== this.owner.id) return;
    this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);
  }

  /**
   * Goes back to the pool, if this is the mine whose explosion has ended.
   * @param event the MINE_EXPLODED event
   */
  protected handleMineExploded(event: GameEvent): void {
    if (event.data.get("owner") === this.owner.id) this.owner.visible = false;
  }

  /**
   * Explodes, if this is the mine that the player ran into.
   * @param event the PLAYER_MINE_COLLISION event
   */
  protected handlePlayerMineCollision(event: GameEvent): void {
    const { animation, id, visible } = this.owner;
    if (!visible || event.data.get("id") !== id) return;
    if (animation.currentAnimation === MineAnimations.EXPLODING) return;
    animation.play(MineAnimations.EXPLODING, false, HW2Events.MINE_EXPLODED);
  }
}
