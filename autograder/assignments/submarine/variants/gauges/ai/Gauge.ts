import { Emitter, MathUtils } from "arcade-workbench/wolfie";
import { HW2Events } from "../HW2Events";

/** A number from 0 to a maximum that announces its changes. */
export default class Gauge {
  private readonly emitter = new Emitter();
  private now: number;

  /**
   * Makes a full gauge.
   * @param name what its events call it
   * @param most its maximum
   */
  constructor(
    private readonly name: "health" | "air",
    private readonly most: number,
  ) {
    this.now = most;
  }

  /**
   * Reads the gauge.
   * @returns its level
   */
  get level(): number {
    return this.now;
  }

  /**
   * Moves the gauge, within its limits.
   * @param wanted the new level
   */
  set level(wanted: number) {
    const now = MathUtils.clamp(wanted, 0, this.most);
    if (now === this.now) return;
    this.now = now;
    this.emitter.fireEvent(HW2Events.GAUGE_MOVED, { gauge: this.name, now, most: this.most });
  }
}
