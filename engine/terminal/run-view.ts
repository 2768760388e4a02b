import type { Size } from "../core/frame";
import type { TerminalEvent } from "./events";
import type { Grid } from "./grid";
import { Screen, type ScreenOptions } from "./screen";

export interface ViewHost {
  readonly size: Size;
  readonly plain: boolean;
  /** Asks for a call of `draw` soon. */
  redraw(): void;
  quit(): void;
}

/** Something that fills the terminal. Times are in milliseconds. */
export interface View {
  handle(event: TerminalEvent, now: number): void;
  draw(): Grid;
  /** Called once the screen is up. A rejection ends the view. */
  start?(): Promise<void>;
  /** Called a few times a tick, so that no tick is late by much. */
  pump?(now: number): void;
  /** Called after a resize. */
  changed?(): void;
  close?(): void;
}

const PUMP_EVERY_MS = 4;

/** Shows a view until it quits or the process is told to end. The terminal is then restored. */
export async function runView(
  makeView: (host: ViewHost) => View,
  modes: Pick<ScreenOptions, "mouse" | "keyReleases"> = {},
): Promise<void> {
  let quit = (): void => {};
  let fail: (error: unknown) => void = () => {};
  const ended = new Promise<void>((resolve, reject) => ([quit, fail] = [resolve, reject]));
  let drawing: NodeJS.Immediate | undefined;
  const redraw = (): void => void (drawing ??= setImmediate(draw));

  const screen = new Screen({
    ...modes,
    onEvent: (event) => view.handle(event, performance.now()),
    onResize: () => {
      view.changed?.();
      redraw();
    },
    onInterrupt: quit,
  });
  function draw(): void {
    drawing = undefined;
    try {
      screen.show(view.draw());
    } catch (error) {
      fail(error);
    }
  }
  const view = makeView({
    get size() {
      return screen.size;
    },
    plain: screen.plain,
    redraw,
    quit,
  });
  const pumping = view.pump && setInterval(() => view.pump?.(performance.now()), PUMP_EVERY_MS);

  try {
    redraw();
    view.start?.().catch(fail);
    await ended;
  } finally {
    clearInterval(pumping);
    clearImmediate(drawing);
    view.close?.();
    await screen.close();
  }
}
