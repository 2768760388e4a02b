import { gameService } from "../../engine/sandbox/game-service";
import { serveInNode } from "../../engine/sandbox/node-worker";
import { builtFile } from "../system/installation";

serveInNode(gameService, builtFile("quickjs.wasm"));
