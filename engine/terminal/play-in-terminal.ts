import { UserError } from "../core/fault";
import { GameView, type PlayOptions } from "./game-view";
import { hasTerminal, Screen } from "./screen";

/** A few times a tick, so that no tick is late by much. */
const PUMP_EVERY_MS = 4;

/** Plays until the player quits or the process is told to end. The terminal is then restored. */
export async function playInTerminal(options: PlayOptions): Promise<void> {
  if (!hasTerminal()) {
    throw new UserError(
      `${options.game.title} needs a terminal to draw in and read keys from, and there is none ` +
        "here. Run the command in a terminal without a pipe, or add --web to play in a browser.",
    );
  }
  let quit = (): void => {};
  let fail: (error: unknown) => void = () => {};
  const ended = new Promise<void>((resolve, reject) => ([quit, fail] = [resolve, reject]));
  let drawing: NodeJS.Immediate | undefined;

  const screen = new Screen({
    mouse: options.game.usesPointer && !options.playback.isReplay,
    keyReleases: true,
    onEvent: (event) => view.handle(event, performance.now()),
    onResize: () => view.changed(),
    onInterrupt: quit,
  });
  const draw = (): void => {
    drawing = undefined;
    try {
      screen.show(view.draw());
    } catch (error) {
      fail(error);
    }
  };
  const view: GameView = new GameView(options, {
    get size() {
      return screen.size;
    },
    plain: screen.plain,
    redraw: () => (drawing ??= setImmediate(draw)),
    quit,
  });
  const pumping = setInterval(() => view.pump(performance.now()), PUMP_EVERY_MS);

  try {
    options.playback.restart().catch(fail);
    await ended;
  } finally {
    clearInterval(pumping);
    clearImmediate(drawing);
    view.close();
    await screen.close();
  }
}
