import { gameService } from "../../engine/sandbox/game-service";
import { serveInNode } from "../../engine/sandbox/node-worker";
import { builtFile } from "../workspace/installation";

serveInNode(gameService, builtFile("quickjs.wasm"));
