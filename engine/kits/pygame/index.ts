export { runGame, type Game, type KeyEvent } from "./game";
export { choice, randint } from "./random";
export { Rect } from "./rect";
export { playSound } from "./sound";
export { image, Surface } from "./surface";
