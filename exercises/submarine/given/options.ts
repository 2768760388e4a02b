import type { GameOptions } from "arcade-workbench/wolfie";
import { HW2Controls, HW2Shaders, SCREEN_SIZE } from "./constants";
import BubbleShaderType from "./shaders/BubbleShaderType";

export const GAME_OPTIONS: GameOptions = {
  canvasSize: { x: SCREEN_SIZE, y: SCREEN_SIZE },
  inputs: [
    { name: HW2Controls.MOVE_UP, keys: ["w", "up"] },
    { name: HW2Controls.MOVE_DOWN, keys: ["s", "down"] },
    { name: HW2Controls.MOVE_LEFT, keys: ["a", "left"] },
    { name: HW2Controls.MOVE_RIGHT, keys: ["d", "right"] },
    { name: HW2Controls.FIRE, keys: ["space"] },
  ],
  shaders: { [HW2Shaders.BUBBLE]: BubbleShaderType },
};
