import { UserError } from "../core/fault";
import { ClipView, type ClipOptions } from "./clip-view";
import { GameView, type PlayOptions } from "./game-view";
import { hasTerminal } from "./has-terminal";
import { runView } from "./run-view";

/** Plays until the player quits or the process is told to end. The terminal is then restored. */
export async function playInTerminal(options: PlayOptions): Promise<void> {
  requireTerminal(options.game.title, "add --web to play in a browser");
  const mouse = options.game.usesPointer && !options.playback.isReplay;
  await runView((host) => new GameView(options, host), { mouse, keyReleases: true });
}

export async function showClipInTerminal(options: ClipOptions): Promise<void> {
  requireTerminal("A clip", "add --web to watch in a browser");
  await runView((host) => new ClipView(options, host));
}

function requireTerminal(what: string, otherWay: string): void {
  if (hasTerminal()) return;
  throw new UserError(
    `${what} needs a terminal to draw in and read keys from, and there is none here. ` +
      `Run the command in a terminal without a pipe, or ${otherWay}.`,
  );
}
