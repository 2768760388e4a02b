import type { DrawCommand, Frame, Size } from "../../engine/core/frame";
import { whyHidden, type Canvas, type Hidden } from "../../engine/core/visibility";
import type { Lab } from "./lab";

export { boundsOf, type Hidden } from "../../engine/core/visibility";

/** What a player can see of the frames of one student's game, with that student's pictures. */
export class Visibility {
  private readonly canvas: Canvas;

  constructor(lab: Lab, screen: Size = lab.screen) {
    const { swatches } = lab.work.media;
    this.canvas = { screen, swatchOf: (image) => swatches[image] };
  }

  /** The reason, which completes "It is ...". `command` must be one of the frame's own. */
  whyHidden(command: DrawCommand, frame: Frame): Hidden | undefined {
    return whyHidden(command, frame, this.canvas);
  }

  isShown(command: DrawCommand, frame: Frame): boolean {
    return this.whyHidden(command, frame) === undefined;
  }
}

/** The frame less what is off screen, covered, too small, too faint or the colour of its background. */
export function visibleIn(frame: Frame, lab: Lab): Frame {
  const visibility = new Visibility(lab);
  return { ...frame, commands: frame.commands.filter((it) => visibility.isShown(it, frame)) };
}
