import { spritesIn, StudentFault, type Frame, type SpriteCommand } from "arcade-workbench/checks";

/** What a player sees of the basket or the coin. Nothing from the sandbox is taken on trust. */
export function seen(image: "basket" | "coin", frame: Frame): SpriteCommand {
  const sprite = spritesIn(frame).find((command) => command.image === image);
  if (sprite) return sprite;
  throw new StudentFault({ message: `On tick ${frame.tick} the ${image} was not drawn.` });
}
