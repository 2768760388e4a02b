import { Vec2, type AI, type GameEvent, type Graphic } from "arcade-workbench/wolfie";

/** Floats a bubble up and to the left. A caught one lingers for a tick, then hides. */
export default class BubbleBehavior implements AI {
  private owner!: Graphic;
  private currentXSpeed = 50;
  private currentYSpeed = 50;
  /** Updates until a caught bubble hides; undefined while it is free. */
  private fuse?: number;

  /**
   * Takes charge of a bubble.
   * @param owner the bubble's graphic
   */
  public initializeAI(owner: Graphic): void {
    this.owner = owner;
    this.activate();
  }

  /**
   * Called by `setAIActive`. The bubble can be caught again.
   */
  public activate(): void {
    this.fuse = undefined;
  }

  /**
   * Catches the bubble, unless it is caught already.
   * @returns whether this call caught it
   */
  public claim(): boolean {
    if (this.fuse !== undefined) return false;
    this.fuse = 2;
    return true;
  }

  /**
   * Runs one tick.
   * @param deltaT the seconds since the last tick
   */
  public update(deltaT: number): void {
    if (this.fuse !== undefined && --this.fuse === 0) {
      this.fuse = undefined;
      this.owner.visible = false;
    }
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
