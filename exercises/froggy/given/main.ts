import { runGame } from "arcade-workbench/pygame";
import { HEIGHT, WIDTH } from "./constants";
import { Scene } from "./Scene";

runGame(new Scene(), [WIDTH, HEIGHT]);
