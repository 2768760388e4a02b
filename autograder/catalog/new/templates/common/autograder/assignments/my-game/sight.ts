import { spritesIn, StudentFault, visibleIn } from "arcade-workbench/checks";
import type { Frame, Lab, SpriteCommand } from "arcade-workbench/checks";

/** Where a player sees the basket or the coin. Its `x` and `y` are the top left corner. */
export function seen(lab: Lab, image: "basket" | "coin", frame: Frame): SpriteCommand {
  const sprite = spritesIn(visibleIn(frame, lab)).find((command) => command.image === image);
  if (sprite) return sprite;
  // This ends the check, which has nothing to measure. A rule about being drawn needs an `expect`.
  throw new StudentFault({ message: `On tick ${frame.tick} the ${image} could not be seen.` });
}
