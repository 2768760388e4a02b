import type { DrawCommand, Frame } from "arcade-workbench/checks";

const FIRST_ALLOWANCE = 2000;
const ALLOWANCE_PER_TICK = 12;
const MAX_CUES = 12;

/**
 * Keeps frames for clips, in bounded memory. What has not changed is shared with the frame before,
 * and a game that changes a great deal is kept at a lower frame rate.
 */
export class Footage {
  /** The ticks whose kept frame only repeats the one before. */
  readonly dropped = new Set<number>();
  private kept: DrawCommand[] = [];
  private allowance = FIRST_ALLOWANCE;

  keep({ tick, commands, cues }: Frame): Frame {
    this.allowance += ALLOWANCE_PER_TICK;
    if (this.allowance > 0) {
      const { kept } = this;
      const shift = kept.length - commands.length;
      this.kept = commands.map((command, at) => {
        if (isSame(command, kept[at])) return kept[at];
        if (isSame(command, kept[at + shift])) return kept[at + shift];
        this.allowance -= 1;
        return command;
      });
      // Even a shared command takes a place in the list.
      this.allowance -= commands.length / 16;
    } else {
      this.dropped.add(tick);
    }
    return { tick, commands: this.kept, cues: cues.slice(0, MAX_CUES) };
  }
}

function isSame(one: DrawCommand, other?: DrawCommand): boolean {
  if (one.y !== other?.y || one.kind !== other.kind) return false;
  for (const key in one) {
    if (one[key as keyof DrawCommand] !== other[key as keyof DrawCommand]) return false;
  }
  return true;
}
