import { Vec2, type AI, type GameEvent, type Graphic } from "arcade-workbench/wolfie";

/** Floats a bubble up and to the left. */
export default class BubbleBehavior implements AI {
  private owner!: Graphic;
  private currentXSpeed = 50;
  private currentYSpeed = 50;

  /**
   * Takes charge of a bubble.
   * @param owner the bubble's graphic
   */
  public initializeAI(owner: Graphic): void {
    this.owner = owner;
    this.activate();
  }

  /**
   * Called by `setAIActive`. A bubble has nothing to reset.
   */
  public activate(): void {}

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
