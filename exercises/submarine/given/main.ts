import { Game } from "arcade-workbench/wolfie";
import MainMenu from "../scenes/MainMenu";
import LaserShaderType from "../shaders/LaserShaderType";
import { HW2Shaders } from "./constants";
import { GAME_OPTIONS } from "./options";

const shaders = { ...GAME_OPTIONS.shaders, [HW2Shaders.LASER]: LaserShaderType };

new Game({ ...GAME_OPTIONS, shaders }).start(MainMenu);
