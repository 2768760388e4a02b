import { spritesIn, StudentFault, type Frame, type SpriteCommand } from "arcade-workbench/checks";

/** Where a frame shows the basket or the coin. Its `x` and `y` are the top left corner. */
export function seen(image: "basket" | "coin", frame: Frame): SpriteCommand {
  const sprite = spritesIn(frame).find((command) => command.image === image);
  if (sprite) return sprite;
  throw new StudentFault({ message: `On tick ${frame.tick} the ${image} was not drawn.` });
}
