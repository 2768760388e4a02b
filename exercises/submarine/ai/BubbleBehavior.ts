import { Receiver, Vec2, type AI, type GameEvent, type Graphic } from "arcade-workbench/wolfie";
import { HW2Events } from "../HW2Events";

/** Floats a bubble up and to the left. You may change this file for Part 3.2, but need not. */
export default class BubbleBehavior implements AI {
  private owner!: Graphic;
  private currentXSpeed = 50;
  private currentYSpeed = 50;

  /**
   * Takes charge of a bubble.
   * @param owner the bubble's graphic
   * @param options what `addAI` was given
   */
  public initializeAI(owner: Graphic, options: object): void {
    this.owner = owner;
    this.activate(options);
  }

  /**
   * Called by `setAIActive`. A bubble has nothing to reset.
   * @param options not used
   */
  public activate(options: object): void {}

  /**
   * Runs one tick.
   * @param deltaT the seconds since the last tick
   */
  public update(deltaT: number): void {
    if (this.owner.visible) {
      this.owner.position.add(new Vec2(-this.currentXSpeed, -this.currentYSpeed).scale(deltaT));
    }
  }

  /**
   * A bubble has no receiver, so nothing calls this.
   * @param event the event
   */
  public handleEvent(event: GameEvent): void {
    throw new Error(`BubbleBehavior.handleEvent has no case for ${event.type}.`);
  }

  /** Called when the scene ends. A bubble has nothing to clean up. */
  public destroy(): void {}
}
