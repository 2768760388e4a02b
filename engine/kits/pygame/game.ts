import { startGame } from "../stage";
import { screenSurface, type Surface } from "./surface";

/** A key going down or coming up. */
export interface KeyEvent {
  type: "keydown" | "keyup";
  /** "up", "down", "left", "right", "space", "enter", or a lower-case letter or digit. */
  key: string;
}

/** The three things that a game does, in this order, 60 times a second. */
export interface Game {
  /** Reacts to one key. Called once for each key event since the last tick. */
  handleEvent(event: KeyEvent): void;
  /** Moves everything on by one tick. */
  update(): void;
  /** Draws everything. The screen starts black on every tick. */
  display(screen: Surface): void;
}

/**
 * Starts the game loop.
 * @param game the object to call on every tick
 * @param size the screen's width and height, in pixels
 */
export function runGame(game: Game, size: readonly [width: number, height: number]): void {
  const screen = screenSurface(size[0], size[1]);
  startGame((inputs) => {
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at];
      if ("key" in input) game.handleEvent(input);
    }
    game.update();
    game.display(screen);
  });
}
