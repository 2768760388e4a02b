import { currentTick, StudentMistake, startGame } from "../stage";
import { requireFunction } from "./arguments";
import { keyCode } from "./keys";
import { runDraw } from "./phase";
import { runDueCallbacks } from "./schedule";

/** The three functions of yours that the kit calls. */
interface Hooks {
  /** Moves the game on by one tick. */
  update(): void;
  /** Draws everything, and changes nothing. The screen starts black on every tick. */
  draw(): void;
  /** Reacts to a key going down. `getKeyPressed(key)` gives its name. */
  onKeyDown(key: number): void;
}

/**
 * Starts the game. Sixty times a second, the kit calls `onKeyDown` for each new key, then any
 * scheduled callbacks that are due, then `update`, then `draw`.
 * @param hooks your three functions: { update, draw, onKeyDown }
 */
export function runGame(hooks: Hooks): void {
  if (currentTick() > 0)
    throw new StudentMistake("runGame must be called once only, on the last line.");
  if (typeof hooks !== "object" || hooks === null) {
    throw new StudentMistake(
      "runGame needs your functions in braces: runGame({ update, draw, onKeyDown }).",
    );
  }
  for (const name of ["update", "draw", "onKeyDown"] as const) {
    requireFunction(hooks[name], `runGame's ${name}`);
  }
  const draw = (): void => hooks.draw();
  startGame((inputs) => {
    for (let at = 0; at < inputs.length; at++) {
      const input = inputs[at];
      if (input.type === "keydown") hooks.onKeyDown(keyCode(input.key));
    }
    runDueCallbacks();
    hooks.update();
    runDraw(draw);
  });
}
