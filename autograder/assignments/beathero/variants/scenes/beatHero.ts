import { getKeyPressed, runGame } from "arcade-workbench/simplegame";
import { Title, type Scene } from "./scenes";

let scene: Scene = new Title();

/** Moves the game on by one tick. */
function update(): void {
  scene = scene.update();
}

/** Draws the screen of the current stage. */
function draw(): void {
  scene.draw();
}

/**
 * Reacts to a key.
 * @param key the number of the key that went down
 */
function onKeyDown(key: number): void {
  scene = scene.press(getKeyPressed(key));
}

runGame({ update, draw, onKeyDown });
