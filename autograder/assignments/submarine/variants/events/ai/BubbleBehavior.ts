import {
  Emitter,
  Receiver,
  Vec2,
  type AI,
  type GameEvent,
  type Graphic,
} from "arcade-workbench/wolfie";
import { HW2Events } from "../HW2Events";

/** Floats a bubble up and to the left, and hides it when it is caught. */
export default class BubbleBehavior implements AI {
  private owner!: Graphic;
  private receiver = new Receiver();
  private emitter = new Emitter();
  private currentXSpeed = 50;
  private currentYSpeed = 50;

  /**
   * Takes charge of a bubble.
   * @param owner the bubble's graphic
   */
  public initializeAI(owner: Graphic): void {
    this.owner = owner;
    this.receiver.subscribe(HW2Events.PLAYER_BUBBLE_COLLISION);
    this.activate();
  }

  /**
   * Forgets what was heard before the bubble came out of the pool.
   */
  public activate(): void {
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
      this.owner.position.add(new Vec2(-this.currentXSpeed, -this.currentYSpeed).scale(deltaT));
    }
  }

  /**
   * Goes back to the pool, if this is the bubble that was caught.
   * @param event the PLAYER_BUBBLE_COLLISION event
   */
  public handleEvent(event: GameEvent): void {
    if (event.data.get("bubbleId") !== this.owner.id) return;
    this.owner.visible = false;
    this.emitter.fireEvent(HW2Events.BUBBLE_POPPED, { poppedId: this.owner.id });
  }

  /** Stops listening when the scene ends. */
  public destroy(): void {
    this.receiver.destroy();
  }
}
