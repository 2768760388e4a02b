import { Color, Emitter, type AI, type Graphic, type Vec2 } from "arcade-workbench/wolfie";
import { HW2Events } from "../HW2Events";
import { BEAM_HEIGHT, LASER_TICKS } from "./constants";

/** A beam that stays where it was fired. It turns from red to purple as it fades away. */
export default class LaserBehavior implements AI {
  private owner!: Graphic;
  private emitter = new Emitter();
  private age = 0;

  /**
   * Takes charge of a beam.
   * @param owner the beam
   */
  initializeAI(owner: Graphic): void {
    this.owner = owner;
  }

  /**
   * Fires the beam.
   * @param options `src` is where it starts, and it reaches right as far as `dst.x`
   */
  activate({ src, dst }: { src: Vec2; dst: Vec2 }): void {
    this.age = 0;
    this.owner.color = Color.RED;
    this.owner.size.set(Math.max(dst.x - src.x, BEAM_HEIGHT), BEAM_HEIGHT);
    this.owner.position.set(src.x + this.owner.size.x / 2, src.y);
  }

  /** Ages the beam by a tick, and tells the scene that it is still burning. */
  update(): void {
    if (!this.owner.visible) return;
    const spent = this.age / LASER_TICKS;
    this.owner.color.b = Math.round(255 * spent);
    this.owner.alpha = 1 - spent;
    this.owner.visible = this.age < LASER_TICKS;
    this.age += 1;
    if (this.owner.visible) this.emitter.fireEvent(HW2Events.FIRING_LASER, { laser: this.owner });
  }

  /** A beam listens for no events. */
  handleEvent(): void {}

  /** A beam has nothing to clean up. */
  destroy(): void {}
}
