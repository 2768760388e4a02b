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
    if (!this.owner.visible) return;
    this.owner.position.add(this.direction.scaled(this.speed * deltaT));
    // IDLE loops, so the only animation that can end is the explosion.
    const { animation } = this.owner;
    if (!animation.isPlaying(animation.currentAnimation)) this.owner.visible = false;
  }

  /**
   * Reacts to one event from this AI's receiver.
   * @param event the event
   */
  public handleEvent(event: GameEvent): void {
    const key = event.isType(HW2Events.LASER_MINE_COLLISION) ? "mineId" : "id";
    if (!this.owner.visible || event.data.get(key) !== this.owner.id) return;
    this.owner.animation.playIfNotAlready(MineAnimations.EXPLODING, false);
  }

  /** Stops listening when the scene ends. */
  public destroy(): void {
    this.receiver.destroy();
  }
}
