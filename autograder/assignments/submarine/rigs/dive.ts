// The real game, less LaserShaderType.ts, so that a fault in that file costs only Part 7.
import { GAME_OPTIONS } from "#student/submarine/given/options";
import MainMenu from "#student/submarine/scenes/MainMenu";
import { Game } from "arcade-workbench/wolfie";

export * from "./staging";
export * from "./trials";

new Game(GAME_OPTIONS).start(MainMenu);
